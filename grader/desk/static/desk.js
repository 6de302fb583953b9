const byId = (id) => document.getElementById(id);
const comment = byId("comment");
const BOXES = "input:not([type=hidden])";
const GONE = "Nothing was saved: the desk does not answer. If it was closed, start it again.";
const TICKED = "Nothing was passed: an ending is ticked as wrong. Answer the endings first, or take the tick away.";
const UNSENT = "Your comment is not added yet. Press Enter to add it, or empty its boxes.";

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

async function post(address, fields) {
  const response = await fetch(address, { method: "POST", body: new URLSearchParams(fields) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.querySelector("#error, #game")) throw new Error(response.statusText);
  showError(page.getElementById("error")?.textContent ?? "");
  return [page, response.ok];
}

// What tells a box from the others, on this page and on the one that replaces it.
function nameOf(box) {
  const about = box.type === "checkbox" ? [box] : box.form.querySelectorAll("[type=hidden]");
  return JSON.stringify([box.name, ...[...about].map((each) => each.value)]);
}

// Replaces a part of the page, and keeps what is open, typed or ticked in it, and the focus.
// `saved` names the boxes that have just been saved, which start afresh.
function renew(old, fresh, saved) {
  const top = old.scrollTop;
  const focused = document.activeElement;
  const unsaved = [...old.querySelectorAll(BOXES)].filter((box) => !saved.includes(nameOf(box)));
  for (const part of fresh.querySelectorAll("details[id]")) part.open = byId(part.id)?.open ?? part.open;
  old.replaceWith(fresh);
  for (const box of fresh.querySelectorAll(BOXES)) {
    for (const was of unsaved.filter((each) => nameOf(each) === nameOf(box))) {
      if (was.value !== was.defaultValue) box.value = was.value;
      if (was.checked !== was.defaultChecked) box.checked = was.checked;
      if (was === focused) box.focus({ preventScroll: true });
    }
  }
  fresh.scrollTop = top;
}

async function change(form, fields, button) {
  if (button?.matches("[data-passes-all]") && document.querySelector("[name=wrong]:checked")) {
    return showError(TICKED);
  }
  for (const name of ["seen", "digest"]) fields.set(name, byId("decide")?.dataset[name] ?? "");
  const [page, saved] = await post(form.getAttribute("action") ?? location.pathname, fields);
  if (!page.querySelector("main")) return;
  const sent = saved ? [...form.querySelectorAll(BOXES)].map(nameOf) : [];
  for (const old of document.querySelectorAll("[data-live]")) renew(old, page.getElementById(old.id), sent);
  if (saved && form === comment) {
    comment.reset();
    document.activeElement.blur();
  }
}

// The focus stays in the game's panel when the game ends, so that a key meant for it marks nothing.
async function play(fields) {
  const [page] = await post(`${location.pathname}/play`, fields);
  if (!page.getElementById("game")) return;
  byId("game").replaceWith(page.getElementById("game"));
  (byId("game").querySelector(BOXES) ?? byId("play")).focus();
}

function hasUnsentComment() {
  return Boolean(comment && (comment.elements.comment.value.trim() || comment.elements.adjust.value.trim()));
}

// Returns whether the page may be left.
function mayLeave() {
  if (!hasUnsentComment()) return true;
  showError(UNSENT);
  comment.elements.comment.focus();
  return false;
}

function leave(link) {
  if (!mayLeave()) return;
  location.assign(link.href);
  return new Promise(() => {}); // no later key acts on this page
}

function startComment(data) {
  const fields = comment.elements;
  if (data.about) {
    fields.check.querySelector("[data-added]")?.remove();
    const option = new Option(data.label, data.about, false, true);
    option.dataset.added = "";
    fields.check.append(option);
  } else {
    fields.comment.value = data.comment;
    fields.adjust.value = data.adjust;
  }
  fields.comment.focus();
}

window.addEventListener("pageshow", (event) => event.persisted && location.reload());
window.addEventListener("beforeunload", (event) => hasUnsentComment() && event.preventDefault());

document.addEventListener("submit", (event) => {
  const form = event.target;
  const fields = new FormData(form, event.submitter);
  if (form.matches("[data-play]")) {
    event.preventDefault();
    byId("play").open = true;
    byId("play").focus();
    inTurn(() => play(fields));
  } else if (form.matches("[data-change]")) {
    event.preventDefault();
    inTurn(() => change(form, fields, event.submitter));
  } else if (!mayLeave()) {
    event.preventDefault();
  }
});

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, a");
  if (!control) return;
  // By a double click's second half, the next decision's button may lie where this one was.
  if (event.detail > 1) return event.preventDefault();
  if (control.dataset.about || control.dataset.comment) return startComment(control.dataset);
  const opensElsewhere = control.target || event.ctrlKey || event.metaKey || event.shiftKey;
  if (comment && control.matches("a:not([href^='#'])") && !opensElsewhere) {
    event.preventDefault();
    inTurn(() => leave(control));
  }
});

// Picking an earlier comment from the list brings its points.
comment?.elements.comment.addEventListener("input", (event) => {
  const picked = [...byId("earlier").options].find((each) => each.value === event.target.value);
  if (picked && event.inputType !== "insertText") comment.elements.adjust.value = picked.dataset.adjust;
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const isTyping = event.target.matches("input:not([type=checkbox]), select, #play, #play form *");
  if (isTyping || !/^[a-z0-9]$/i.test(event.key)) return;
  const key = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase(); // not Caps Lock
  const find = () => document.querySelector(`[data-key="${key}"]`);
  event.preventDefault();
  if (find()?.matches("input")) return find().focus();
  inTurn(async () => {
    const control = find();
    if (!control || control.disabled) return;
    if (control.matches("a")) return leave(control);
    await change(control.form, new FormData(control.form, control), control);
    document.querySelector(".panel.open")?.scrollIntoView({ block: "nearest" });
  });
});
