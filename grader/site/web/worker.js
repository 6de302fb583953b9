// Python, away from the page: either the grader (lab.py), or a plain Python for one Run
// (terminal.py). This file also does for it what an operating system does for a process.
import STACK from "../stack.py";
import TERMINAL from "../terminal.py";
import { Folder } from "./folder.js";
import { waitThroughServiceWorker } from "./keyboard.js";

const SIGPROF = 27, EFBIG = 22;
const GRADER_TICK = 50, SAVE_EVERY = 250; // milliseconds
const WRITES_A_SECOND = 4000, BYTES_A_SECOND = 300_000;
let python, answer, work, canSuspend, lineArrived;
let saveFiles = () => {}; // only a Run changes the student's files
let screenBusyUntil = 0;

async function load({ folder, limits, plain, suspend }) {
  const grader = plain ? null : fetch("grader.zip").then((response) => response.arrayBuffer());
  // Not every server knows the type of a .wasm file.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (fetched, imports) => {
    const headers = { "Content-Type": "application/wasm" };
    return instantiate(new Response((await fetched).body, { headers }), imports).catch(fail);
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`),
  ]);
  const env = plain ? {} : { PYTHONHASHSEED: "0", PYTHONPATH: "/lab" };
  python = await loadPyodide({ indexURL: folder, createPyodideModule, jsglobals: {}, env });
  work = new Folder(python.FS);
  canSuspend = suspend;
  if (plain) becomeTerminal();
  else becomeGrader(await grader);
  limit(limits);
}

function becomeGrader(zip) {
  python.unpackArchive(zip, "zip", { extractDir: "/lab" });
  python.runPython("import importlib; importlib.invalidate_caches()");
  python.pyimport("grader.grading.session");
  answer = python.pyimport("grader.site.lab").answer;
  whileRunning(GRADER_TICK, () => {
    postMessage({ alive: true }); // and not stuck
    return SIGPROF; // for the sandbox's time limits
  });
}

function becomeTerminal() {
  answer = functionOf(TERMINAL, "answer");
  python.setStdout({ write: show, isatty: true });
  python.setStderr({ write: show, isatty: true });
  saveFiles = () => {
    const written = work.changes();
    if (written.length) postMessage({ written });
  };
  whileRunning(SAVE_EVERY, saveFiles);
}

// Runs one of our Python files, without making it a module that a student's could clash with.
function functionOf(source, name) {
  const globals = python.toPy({ __name__: "browser" });
  python.runPython(source, { globals });
  return globals.get(name);
}

// Python looks in its interrupt buffer every few steps. A getter there needs no shared memory, and
// so no special headers. `action` may return a signal.
function whileRunning(milliseconds, action) {
  let last = 0;
  python.setInterruptBuffer({
    get 0() {
      if (performance.now() - last < milliseconds) return 0;
      const signal = action();
      last = performance.now();
      return signal ?? 0;
    },
    set 0(cleared) {},
  });
}

function limit({ memory, file }) {
  // When memory cannot grow, Python raises MemoryError.
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > memory) throw new RangeError("past the limit");
    return grow.call(this, pages);
  };
  const { FS } = python, write = FS.write;
  FS.write = (stream, bytes, offset, length, position, ...more) => {
    const room = FS.isFile(stream.node.mode) ? file - (position ?? stream.position) : length;
    if (room <= 0 && length) throw new FS.ErrnoError(EFBIG);
    return write(stream, bytes, offset, Math.min(length, room), position, ...more);
  };
  const c = python._module, top = c._emscripten_stack_get_base();
  const allow = (bytes) => c._PyUnstable_ThreadState_SetStackProtection(c._PyThreadState_Get(), top - bytes, bytes);
  functionOf(STACK, "limit")(allow);
}

// A terminal has a top speed. Without one, a loop that prints would keep the page from hearing Stop.
function show(output) {
  postMessage({ output: output.slice() });
  const takes = 1000 / WRITES_A_SECOND + (1000 * output.length) / BYTES_A_SECOND;
  screenBusyUntil = Math.max(screenBusyUntil, performance.now() - 20) + takes;
  while (performance.now() < screenBusyUntil);
  return output.length;
}

// Tells the page that Python wants a line, and returns the id of the question.
function ask() {
  saveFiles();
  const id = String(Math.random()).slice(2);
  postMessage({ asks: id });
  return id;
}

// Python's None is `undefined`, and not `null`.
function promiseOfLine() {
  ask();
  return new Promise((done) => (lineArrived = (line) => done(line ?? undefined)));
}

function lineThroughServiceWorker() {
  try {
    return waitThroughServiceWorker(ask()) ?? undefined;
  } catch {
    postMessage({ cannotWait: true });
    for (;;); // until the page ends this worker: the game must not go on without its answer
  }
}

// What Python may ask of the page.
function pageForPython() {
  const suspending = "from pyodide.ffi import run_sync\nlambda promised: lambda: run_sync(promised())";
  return {
    write: show,
    announce: (note) => postMessage({ note }),
    save_files: saveFiles,
    read_line: canSuspend ? python.runPython(suspending)(promiseOfLine) : lineThroughServiceWorker,
  };
}

async function carryOut({ files, ...request }) {
  work.fill(files);
  const text = JSON.stringify({ ...request, folder: work.path });
  if (!["run", "deal"].includes(request.do)) return answer(text);
  const reply = canSuspend ? await answer.callPromising(text, pageForPython()) : answer(text, pageForPython());
  saveFiles();
  return reply;
}

function fail(error) {
  postMessage({ failed: String(error?.message ?? error).trim().split("\n").pop() || "no reason was given" });
}

onmessage = async ({ data }) => {
  if (data.do === "answer") return lineArrived(data.line);
  try {
    postMessage({ reply: data.do ? JSON.parse(await carryOut(data)) : await load(data) });
  } catch (error) {
    console.error(error);
    fail(error);
  }
};
