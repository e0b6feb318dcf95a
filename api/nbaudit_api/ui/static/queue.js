// Takes the next piece of work from a problem's queue, and opens it.

import { attempt, call, moveOn } from "./api.js";

/** Returns false, and stays, if there is none. */
export async function openNext(assignment, problem, anonymous, after = null) {
  const response = await call(`POST ${assignment}/queue/next`, { problem, after, anonymous });
  const { sheet } = await response.json();
  const query = new URLSearchParams({ problem, anonymous, queue: true });
  if (sheet) moveOn(`/submissions/${sheet.submission}/marks?${query}`);
  return Boolean(sheet);
}

for (const form of document.querySelectorAll("[data-queue]")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(form, async () => {
      const anonymous = document.getElementById("hide-names").checked;
      if (await openNext(form.dataset.queue, form.dataset.problem, anonymous)) return;
      moveOn(null, "What is left of this problem is in other TAs' hands.");
    });
  });
}
