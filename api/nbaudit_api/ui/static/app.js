// Forms that call the API, local times, and regions that keep themselves up to date.
//
// <form data-api="PUT /path"> sends its fields as JSON, or as they are if it holds a file input.
// A {name} in the path is the value of the field whose data-path is that name.
//   data-confirm   a question to ask first
//   data-done      a message to show after the reload
//   data-then      where to go instead of reloading; {name} is a field of the reply
//   data-show      a field of the reply to show, with a copy button
//   data-download  a name under which to save the reply

import { attempt, call, moveOn } from "./api.js";

const SLOWEST_POLL_MS = 8000;

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if ("json" in field.dataset) return JSON.parse(field.value);
  if (field.type === "number") return field.value === "" ? null : field.valueAsNumber;
  if (field.type === "datetime-local") return field.value ? new Date(field.value) : null;
  return field.value;
}

function bodyOf(form, submitter) {
  if (form.querySelector("[type=file]")) return new FormData(form);
  const fields = [...form.querySelectorAll("[name]:not(button)"), submitter].filter((f) => f?.name);
  return fields.length ? Object.fromEntries(fields.map((f) => [f.name, valueOf(f)])) : null;
}

function showToCopy(form, text) {
  const box = Object.assign(document.createElement("p"), { className: "secret", role: "status" });
  const button = Object.assign(document.createElement("button"), { type: "button" });
  Object.assign(button, { className: "small", textContent: "Copy" }).dataset.copy = text;
  box.append(button, Object.assign(document.createElement("code"), { textContent: text }));
  form.querySelector(".secret")?.remove();
  form.append(box);
}

async function send(form, submitter) {
  const { api, confirm: question, done, then, show, download, key } = form.dataset;
  if (question && !confirm(question)) return;
  const route = api.replace(/{(\w+)}/g, (_, name) => form.querySelector(`[data-path=${name}]`).value);
  const response = await call(route, bodyOf(form, submitter), key && { "Idempotency-Key": key });
  if (download) {
    const href = URL.createObjectURL(await response.blob());
    return Object.assign(document.createElement("a"), { href, download }).click();
  }
  const reply = await response.json().catch(() => ({}));
  if (show) return showToCopy(form, reply[show]);
  const address = then?.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(reply[name]));
  moveOn(address, done);
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.api) return;
  event.preventDefault();
  attempt(event.target, () => send(event.target, event.submitter));
});

function showLocalTimes(root) {
  const parts = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  const brief = new Intl.DateTimeFormat(undefined, parts);
  const full = new Intl.DateTimeFormat(undefined, { ...parts, weekday: "short", timeZoneName: "short" });
  for (const time of root.querySelectorAll("time")) {
    time.textContent = (time.closest("td") ? brief : full).format(new Date(time.dateTime));
  }
  for (const field of root.querySelectorAll("[data-moment]:not([data-moment=''])")) {
    const moment = new Date(field.dataset.moment);
    field.valueAsNumber = moment - moment.getTimezoneOffset() * 60_000;
  }
}

// Swaps in a [data-live] region's new content, and reloads once the server stops marking it live.
async function keepFresh(region, wait = 500) {
  await new Promise((resolve) => setTimeout(resolve, wait));
  const response = document.hidden ? null : await fetch(location.href).catch(() => null);
  if (response && response.status < 500) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector(`#${region.id}[data-live]`);
    if (!fresh) return location.reload();
    showLocalTimes(fresh);
    if (fresh.innerHTML !== region.innerHTML) {
      region.replaceChildren(...fresh.childNodes);
      wait = 700;
    }
  }
  keepFresh(region, Math.min(wait * 1.3, SLOWEST_POLL_MS));
}

showLocalTimes(document);
document.querySelectorAll("[data-live]").forEach((region) => keepFresh(region));
if (history.state?.message) {
  document.getElementById("toast").textContent = history.state.message;
  history.replaceState(null, "");
}
