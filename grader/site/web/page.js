// Run, Stop and Check, the console, and the pages beside the editor.
import { $, notify } from "./dom.js";
import { Files } from "./files.js";
import { Python, Stopped } from "./python.js";

const STATES = {
  loading: "Loading Python. You can type already.",
  ready: "Ready.",
  missing: "Python could not be loaded. You can still type.",
};
const DOING = { check: "Checking…", search: "Looking for the line…", run: "Running…", deal: "Running…" };
const LINE = 'a[href^="#line-"]';
const settings = JSON.parse($("settings").textContent);
let state = "loading", offline = false;
let task = null; // the game that is being played, or the check that is running
let checked = null; // the files that the feedback is about
let sources = []; // their names, as its links count them

const files = new Files(settings, showIfStale);
const python = new Python(settings, (now) => {
  state = now;
  showState();
  if (now === "ready") keepForOffline();
});

function showState() {
  const doing = state === "ready" && task && DOING[task.do];
  $("status").textContent = doing || STATES[state] + (state === "ready" && offline ? " This page now works offline." : "");
  $("stop").disabled = !task;
}

// This waits for Python, so that the two do not fetch the same files at once.
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
    await navigator.serviceWorker.ready;
    offline = true;
    showState();
  } catch {
    // plain http, or blocked storage: the page works, and does not promise more
  }
}

function showIfStale() {
  $("stale").hidden = !checked || sameAsNow(checked);
}

function sameAsNow(earlier) {
  return JSON.stringify(earlier) === JSON.stringify(files.all);
}

function turnTo(page) {
  for (const tab of document.querySelectorAll("[data-page]")) {
    tab.setAttribute("aria-pressed", tab.dataset.page === page);
    $(tab.dataset.page).hidden = tab.dataset.page !== page;
  }
}

function begin(request, why) {
  stop();
  files.keepAll(why);
  task = { ...request, files: files.all };
  showState();
}

// Returns the reply to the task, or nothing once the task has been stopped.
async function ask() {
  const asked = task;
  const reply = await python.ask(asked).catch((error) => !(error instanceof Stopped) && { error: error.message });
  return asked === task && reply;
}

function finish(words, failed = false) {
  if (task.do === "check") {
    if (words) $("result").replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
  } else if (task.do === "search") {
    if (words) $("searching").textContent = `The line was not found. ${words}`;
  } else {
    if (document.activeElement === $("answer")) $("run").focus();
    $("answer").hidden = true;
    Object.assign($("ending"), { textContent: words, className: failed ? "failed" : "" });
    $("console").scrollTop = $("console").scrollHeight;
  }
  if (document.activeElement === $("stop")) $("run").focus();
  task = null;
  showState();
}

function stop() {
  python.stop();
  if (task) finish("Stopped.");
}

async function check() {
  if (["check", "search"].includes(task?.do) && sameAsNow(task.files)) return;
  begin({ do: "check" }, "at a check");
  checked = null;
  showIfStale();
  $("result").textContent = "Checking…";
  turnTo("feedback");
  let reply = await ask();
  if (!reply) return;
  if (reply.error) return finish(`There is no mark this time. ${reply.error}`);
  checked = task.files;
  showFeedback(reply);
  $("feedback").scrollTop = 0;
  if (sameAsNow(checked)) $("feedback").focus();
  if (reply.more) {
    task = { ...task, do: "search" };
    showState();
    if (!(reply = await ask())) return;
    if (reply.error) return finish(reply.error);
    showFeedback(reply);
  }
  finish();
}

function showFeedback(reply) {
  const hadFocus = $("result").contains(document.activeElement);
  $("result").innerHTML = reply.html; // a template has escaped it
  if (hadFocus) $("feedback").focus();
  sources = reply.sources;
  showIfStale();
  if (sameAsNow(checked)) files.mark(reply.lines); // or they are typing, and the lines have moved
}

// Shows in the editor the line that a link in the feedback names.
function follow(link) {
  const [, file, line] = link.hash.split("-");
  files.show(sources[file]);
  files.editor.goTo(Number(line));
}

function play(request) {
  begin({ ...request, answers: [] }, "at a run");
  if (request.do === "run") files.mark([]);
  $("playing").textContent = "Starting…";
  $("screen").textContent = $("ending").textContent = $("answer").value = "";
  $("console").scrollIntoView({ block: "nearest" });
  goOn();
}

async function goOn() {
  $("answer").readOnly = true;
  const focused = document.activeElement, reply = await ask();
  if (!reply) return;
  if (reply.error) {
    if (!task.answers.length) $("playing").textContent = "";
    return finish(reply.error, true);
  }
  $("playing").textContent = reply.note;
  // Only what is new is added, so that a screen reader does not start again.
  const shown = $("screen").textContent;
  if (reply.screen.startsWith(shown)) $("screen").append(reply.screen.slice(shown.length));
  else $("screen").textContent = reply.screen;
  const typing = !sameAsNow(task.files) && files.editor.view.hasFocus;
  if (reply.lines && sameAsNow(task.files)) files.mark(reply.lines);
  if (reply.ending) return finish(reply.ending, reply.failed);
  Object.assign($("answer"), { value: "", hidden: false, readOnly: false });
  if (!typing && document.activeElement === focused) $("answer").focus();
  $("console").scrollTop = $("console").scrollHeight;
}

const run = () => play({ do: "run", seed: Math.floor(Math.random() * 5000) });
$("run").onclick = run;
$("stop").onclick = stop;
$("check").onclick = check;
$("console").onclick = () => getSelection().isCollapsed && $("answer").focus();
$("answer").onkeydown = (event) => {
  if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing || $("answer").readOnly) return;
  event.preventDefault();
  task.answers.push($("answer").value);
  goOn();
};
$("side").onclick = (event) => {
  const { page, deal } = event.target.closest("button")?.dataset ?? {};
  const link = event.target.closest(LINE);
  if (page) turnTo(page);
  if (deal) play({ do: "deal", ...JSON.parse(deal) });
  if (link) {
    event.preventDefault();
    follow(link);
    files.editor.view.focus();
  }
};
// The editor keeps up with the trace, where both are in sight.
$("result").onchange = ({ target }) => {
  const link = target.nextElementSibling.querySelector(LINE);
  target.nextElementSibling.scrollIntoView({ block: "nearest" });
  if (link && $("side").offsetLeft) follow(link);
};
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Enter") (event.shiftKey ? check : run)();
  else if ($("unsaved").hidden) notify("Your work is saved in this browser as you type. Download gives you a copy.");
});
