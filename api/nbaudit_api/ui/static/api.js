// Every change that a page makes is a call to the REST API, made here.

const UNREACHABLE =
  "No answer came from the server. Check your connection and try again. " +
  "If you have saved a file since choosing it, choose it again.";
const SIGNED_OUT = "You are signed out, so nothing was changed. Sign in again.";

/** Whatever would be lost by leaving the page: a request on its way, or marks not yet saved. */
export const unsaved = new Set();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

/** `route` is a method and a path below /api/v1, such as "DELETE /me/session". */
export async function call(route, body, headers = {}) {
  const [method, path] = route.split(" ");
  headers["X-CSRF-Token"] = document.querySelector("meta[name=csrf-token]").content;
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(`/api/v1${path}`, { method, headers, body }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: UNREACHABLE }));
  throw new Error(response.status === 401 ? SIGNED_OUT : problem.detail);
}

/** Runs a form's work once at a time, and shows a refusal in the form, which keeps its values. */
export async function attempt(form, work) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  unsaved.add(form);
  form.querySelector(".refusal")?.remove();
  try {
    await work();
  } catch (error) {
    const notice = document.createElement("p");
    Object.assign(notice, { className: "notice bad refusal", role: "alert" });
    notice.textContent = error.message;
    (form.querySelector("[data-refusals]") ?? form).append(notice);
    notice.scrollIntoView({ block: "nearest" });
  }
  unsaved.delete(form);
  form.ariaBusy = null;
}

/** Goes to another page, or reloads this one and shows a short message. */
export function moveOn(address, message) {
  unsaved.clear();
  if (address) return location.assign(address);
  history.replaceState({ message }, "");
  location.reload();
}
