// The marking sheet, which a TA can work through without a mouse.

import { attempt, call, moveOn, unsaved } from "./api.js";
import { openNext } from "./queue.js";

const form = document.querySelector("form.sheet");
const { assignment, submission, problem } = form.dataset;
const anonymous = "anonymous" in form.dataset;
const marks = [...form.querySelectorAll("[data-criterion]")];

const field = (mark, name) => mark.querySelector(`[name=${name}]`);
const isOpen = (mark) => ["suggested", "needs_ta"].includes(mark.dataset.state);
const isEdited = (mark) =>
  ["points", "comment"].some((name) => field(mark, name).value !== field(mark, name).defaultValue);

function changeOf(mark) {
  const typed = field(mark, "points").value.trim().replace(",", ".");
  const comment = field(mark, "comment").value.trim();
  if (!typed && comment && mark.dataset.state !== "decided") {
    goTo(mark);
    throw new Error("A comment is saved with its points. Give the points too.");
  }
  const { criterion, revision } = mark.dataset;
  return { criterion, revision: Number(revision), points: typed ? Number(typed) : null, comment };
}

async function save() {
  const changes = marks.filter((mark) => isOpen(mark) || isEdited(mark)).map(changeOf);
  if (changes.length) await call(`PATCH /submissions/${submission}/marks`, changes);
  for (const mark of marks.filter((each) => field(each, "keep").checked)) {
    const { criterion, comment: text, points } = changeOf(mark);
    if (text) await call(`POST ${assignment}/comments`, { criterion, text, points });
  }
}

async function leave() {
  if (await openNext(assignment, problem, anonymous, submission)) return;
  moveOn(`${assignment}/marking?anonymous=${anonymous}`);
}

function goTo(mark) {
  if (!mark) return;
  field(mark, "points").focus({ preventScroll: true });
  field(mark, "points").select();
  mark.scrollIntoView({ block: "nearest" });
}

function reuse(button) {
  const mark = button.closest("[data-criterion]");
  field(mark, "comment").value = button.dataset.text;
  if (button.dataset.points) field(mark, "points").value = button.dataset.points;
  unsaved.add(marks);
  goTo(mark);
}

function shortcut(key, mark) {
  const place = marks.indexOf(mark);
  const letter = [..."abcdefgh"].indexOf(key);
  const comment = mark.querySelectorAll(".reusable")[letter];
  const nextOpen = marks.slice(place + 1).find(isOpen);
  const actions = {
    j: () => goTo(marks[place + 1]),
    k: () => goTo(marks[place - 1]),
    s: () => form.elements.skip?.click(),
    Enter: () => (nextOpen ? goTo(nextOpen) : form.querySelector(".primary").focus()),
  };
  return letter < 0 ? actions[key] : () => comment && reuse(comment);
}

document.addEventListener("keydown", (event) => {
  const held = event.ctrlKey || event.metaKey;
  let action;
  if (held && event.key === "Enter") action = () => form.querySelector(".primary").click();
  else if (!held && !event.altKey && event.target.name === "points") {
    action = shortcut(event.key, event.target.closest("[data-criterion]"));
  }
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not confirm work that nobody has read.
  if (!event.repeat) action();
});

form.addEventListener("click", ({ target }) => {
  if (target.closest(".reusable")) reuse(target.closest(".reusable"));
  if (target.name === "skip" && (!marks.some(isEdited) || confirm("Drop your changes?"))) {
    attempt(form, leave);
  }
});
form.addEventListener("input", () => unsaved.add(marks));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(form, async () => {
    await save();
    if (event.submitter.name === "next") await leave();
    else moveOn(null, "The marks are saved.");
  });
});

goTo(marks.find(isOpen) ?? marks[0]);
