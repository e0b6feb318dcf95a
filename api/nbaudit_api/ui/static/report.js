// Copy buttons, and unfolding for print. The stand-alone report holds this script too.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = "Copied";
  } catch {
    // Plain HTTP and some frames have no clipboard.
    getSelection().selectAllChildren(button.nextElementSibling);
    button.textContent = "Selected: now copy it";
  }
  setTimeout(() => (button.textContent = button.dataset.label), 2500);
});

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open], .measured)");
  folded.forEach((details) => (details.open = true));
  const refold = () => folded.forEach((details) => (details.open = false));
  addEventListener("afterprint", refold, { once: true });
});
