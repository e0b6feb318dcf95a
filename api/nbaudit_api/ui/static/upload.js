// Files dropped anywhere on the page go into the hand-in form.

const form = document.querySelector("form.hand-in");
const { file: main, data } = form.elements;
const WORK = /\.(ipynb|py|zip)(\.(json|txt))?$/i;

function fileList(files) {
  const transfer = new DataTransfer();
  files.forEach((file) => transfer.items.add(file));
  return transfer.files;
}

function describe() {
  form.querySelector(".chosen").textContent = main.files[0]?.name ?? "";
  // The key makes a retry after a lost reply harmless, so it changes only when the work does.
  form.dataset.key = crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function sortInto(dropped) {
  const alreadyHasWork = WORK.test(main.files[0]?.name ?? "");
  const work = dropped.find((file) => WORK.test(file.name)) ?? (alreadyHasWork ? null : dropped[0]);
  const others = dropped.filter((file) => file !== work);
  const kept = [...data.files].filter((old) => others.every((file) => file.name !== old.name));
  if (work) main.files = fileList([work]);
  data.files = fileList([...kept, ...others]);
}

function whenDraggingFiles(type, handle) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dragging", type === "dragover");
    handle?.(event);
  });
}

whenDraggingFiles("dragover");
whenDraggingFiles("dragleave");
whenDraggingFiles("drop", (event) => {
  sortInto([...event.dataTransfer.files]);
  describe();
});
form.addEventListener("input", describe);
describe();
