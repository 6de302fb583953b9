const byId = (id) => document.getElementById(id);
const comment = byId("comment");
const GONE = "Nothing was saved: the desk does not answer. If it was closed, start it again.";

// One thing at a time, so that quick keys act on the page as the last one left it. An error,
// or leaving the page, drops the keys that were pressed before it could be seen.
let turn = Promise.resolve();
let errors = 0;

function showError(text) {
  byId("error").textContent = text;
  if (text) errors += 1;
}

function inTurn(job) {
  const before = errors;
  turn = turn.then(() => errors === before && job()).catch(() => showError(GONE));
}

window.addEventListener("pageshow", (event) => event.persisted && location.reload());

async function post(address, fields) {
  const response = await fetch(address, { method: "POST", body: new URLSearchParams(fields) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.querySelector("#error, #game")) throw new Error(response.statusText);
  showError(page.getElementById("error")?.textContent ?? "");
  return [page, response.ok];
}

async function change(form, fields) {
  for (const name of ["seen", "digest"]) fields.set(name, byId("decide").dataset[name]);
  const [page, saved] = await post(location.pathname, fields);
  if (!page.getElementById("decide")) return;
  for (const old of document.querySelectorAll("[data-live]")) {
    const [fresh, top] = [page.getElementById(old.id), old.scrollTop];
    for (const part of fresh.querySelectorAll("details[id]")) part.open = byId(part.id)?.open ?? part.open;
    old.replaceWith(fresh);
    fresh.scrollTop = top;
  }
  if (saved && form === comment) {
    comment.reset();
    document.activeElement.blur();
  }
}

async function play(fields) {
  const [page] = await post(`${location.pathname}/play`, fields);
  if (!page.getElementById("game")) return;
  byId("game").replaceWith(page.getElementById("game"));
  byId("play").open = true;
  byId("game").querySelector("input:not([type=hidden])")?.focus();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-change], [data-play]")) return;
  event.preventDefault();
  const fields = new FormData(form, event.submitter);
  inTurn(() => (form.matches("[data-play]") ? play(fields) : change(form, fields)));
});

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  const fields = comment?.elements;
  if (data.about) {
    fields.check.querySelector("[data-added]")?.remove();
    const option = new Option(data.label, data.about, false, true);
    option.dataset.added = "";
    fields.check.append(option);
  }
  if (data.comment) [fields.comment.value, fields.adjust.value] = [data.comment, data.adjust];
  if (data.about || data.comment) fields.comment.focus();
});

// Picking an earlier comment from the list brings its points.
comment?.elements.comment.addEventListener("input", (event) => {
  const picked = [...byId("earlier").options].find((each) => each.value === event.target.value);
  if (picked && event.inputType !== "insertText") comment.elements.adjust.value = picked.dataset.adjust;
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches("input, select") || !/^[a-z1-9]$/i.test(event.key)) return;
  const key = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase(); // not Caps Lock
  const find = () => document.querySelector(`[data-key="${key}"]`);
  event.preventDefault();
  if (find()?.matches("input")) return find().focus();
  inTurn(async () => {
    const control = find();
    if (!control || control.disabled) return;
    if (!control.form) return new Promise(() => control.click());
    await change(control.form, new FormData(control.form, control));
    document.querySelector(".panel.open")?.scrollIntoView({ block: "nearest" });
  });
});
