// Run, Stop and Check, and the pages beside the editor.
import { Console } from "./console.js";
import { $, notify } from "./dom.js";
import { Files } from "./files.js";
import { install } from "./install.js";
import { CAN_SUSPEND } from "./keyboard.js";
import { Stopped } from "./python.js";
import { Grader, Runner } from "./pythons.js";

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
let checked = null; // the check that the feedback is about: its files, and the choice among them
let marked = ""; // the program that it marked
let sources = []; // the files' names, as its links count them

const files = new Files(settings, () => {
  showIfStale();
  if (!task) enlargeConsole(false); // they are writing again
});
const screen = new Console(interrupt);
const terminal = {
  write: (output) => screen.write(output),
  announce: (words) => screen.announce(words),
  readLine: () => screen.readLine(),
  written: (changes) => files.written(changes),
};
// The service worker and Python take turns, so that they do not fetch the same files at once.
// Where `input` waits through the service worker, that must come first.
let installed = CAN_SUSPEND ? null : keepForOffline();
const runner = new Runner(settings, installed);
const grader = new Grader(settings, installed, (now) => {
  state = now;
  showState();
  if (now !== "ready") return;
  runner.prepare();
  installed ??= keepForOffline();
});

function showState() {
  const doing = state === "ready" && task && DOING[task.do];
  $("status").textContent = doing || STATES[state] + (state === "ready" && offline ? " This page now works offline." : "");
  $("stop").disabled = !task;
}

async function keepForOffline() {
  offline = await install();
  showState();
}

function showIfStale() {
  $("stale").hidden = !checked || isCurrent(checked);
}

// Whether a task was for the files as they are now, and a check for the file that is now chosen.
function isCurrent(earlier) {
  const sameChoice = isGame(earlier) || earlier.program === files.toMark;
  return sameChoice && JSON.stringify(earlier.files) === JSON.stringify(files.all);
}

function isGame(request) {
  return ["run", "deal"].includes(request.do);
}

function enlargeConsole(large) {
  document.querySelector("main").classList.toggle("playing", large);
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
  task = request;
  showState();
}

// Returns the reply to the task, or nothing once the task has been stopped.
async function ask() {
  const asked = task;
  await runner.over; // a game that was just stopped may still be saving
  if (asked !== task) return;
  asked.files ??= files.all;
  const python = asked.do === "run" ? runner : grader;
  const reply = await python.ask(asked, terminal).catch((error) => !(error instanceof Stopped) && { error: error.message });
  return asked === task && reply;
}

function finish(words, failed = false) {
  if (task.do === "check") {
    if (words) $("result").replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
  } else if (task.do === "search") {
    if (words) $("searching").textContent = `The line was not found. ${words}`;
  } else {
    screen.end(words, failed);
  }
  if (document.activeElement === $("stop")) $("run").focus();
  task = null;
  showState();
}

function stop() {
  runner.stop();
  grader.stop();
  if (task) finish("Stopped.");
}

// Ctrl+C. As in a terminal, a game that is run may catch it at a question, and go on.
function interrupt() {
  if (task?.do === "run" && screen.isAsking) screen.interrupt();
  else stop();
}

async function check() {
  if (task && !isGame(task) && isCurrent(task)) return;
  begin({ do: "check", program: files.toMark }, "at a check");
  enlargeConsole(false);
  checked = null;
  showIfStale();
  $("result").textContent = "Checking…";
  turnTo("feedback");
  let reply = await ask();
  if (!reply) return;
  if (reply.error) return finish(`There is no mark this time. ${reply.error}`);
  checked = task;
  marked = reply.program;
  files.wasMarked(marked);
  showFeedback(reply);
  $("feedback").scrollTop = 0;
  if (!files.editor.view.hasFocus) $("feedback").focus(); // or it would take their next keys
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
  if (isCurrent(checked)) files.mark(reply.lines); // or they are typing, and the lines have moved
}

// Shows in the editor the line that a link in the feedback names.
function follow(link) {
  const [, file, line] = link.hash.split("-");
  files.show(sources[file]);
  files.editor.goTo(Number(line));
}

async function play(request) {
  stop();
  enlargeConsole(true);
  screen.begin();
  begin({ ...request, size: screen.size }, "at a run");
  const reply = await ask();
  if (!reply) return;
  if (reply.error) return finish(reply.error, true);
  const unchanged = ({ file }) => task.files[file] === files.all[file];
  if (reply.lines?.every(unchanged)) files.mark(reply.lines);
  finish(reply.ending, reply.failed);
}

function run() {
  files.mark([]);
  play({ do: "run", program: files.toRun });
}

$("run").onclick = run;
$("stop").onclick = stop;
$("check").onclick = check;
$("side").onclick = (event) => {
  const { page, deal } = event.target.closest("button")?.dataset ?? {};
  const link = event.target.closest(LINE);
  if (page) turnTo(page);
  if (deal) play({ do: "deal", program: marked, ...JSON.parse(deal) });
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
