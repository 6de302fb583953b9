// Python, away from the page. This file also does for it what a kernel does for a host process.
const SIGPROF = 27, EFBIG = 22, TICK = 50;
let python, answer;

async function load({ folder, limits }) {
  const grader = fetch("grader.zip").then((response) => response.arrayBuffer());
  // Not every server knows the type of a .wasm file.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (fetched, imports) => {
    const headers = { "Content-Type": "application/wasm" };
    return instantiate(new Response((await fetched).body, { headers }), imports).catch(fail);
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`),
  ]);
  python = await loadPyodide({
    indexURL: folder, createPyodideModule, jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/lab" },
  });
  python.unpackArchive(await grader, "zip", { extractDir: "/lab" });
  python.runPython("import importlib; importlib.invalidate_caches()");
  python.pyimport("grader.grading.session");
  answer = python.pyimport("grader.site.lab").answer;
  limit(limits);
}

function limit({ memory, file }) {
  // When memory cannot grow, Python raises MemoryError.
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > memory) throw new RangeError("past the limit");
    return grow.call(this, pages);
  };
  const c = python._module, top = c._emscripten_stack_get_base();
  const allow = (bytes) => c._PyUnstable_ThreadState_SetStackProtection(c._PyThreadState_Get(), top - bytes, bytes);
  python.pyimport("grader.site.stack").limit(allow);
  const { FS } = python, write = FS.write;
  FS.write = (stream, bytes, offset, length, position, ...more) => {
    const room = FS.isFile(stream.node.mode) ? file - (position ?? stream.position) : length;
    if (room <= 0 && length) throw new FS.ErrnoError(EFBIG);
    return write(stream, bytes, offset, Math.min(length, room), position, ...more);
  };
  // Python looks here for a signal every few steps. A getter needs no shared memory, and so no
  // special headers. Each tick also tells the page that Python is not stuck.
  let last = 0;
  python.setInterruptBuffer({
    get 0() {
      if (performance.now() - last < TICK) return 0;
      last = performance.now();
      postMessage({ alive: true });
      return SIGPROF;
    },
    set 0(cleared) {},
  });
}

function fail(error) {
  postMessage({ failed: String(error?.message ?? error).trim().split("\n").pop() || "no reason was given" });
}

onmessage = async ({ data }) => {
  try {
    postMessage({ reply: answer ? JSON.parse(answer(JSON.stringify(data))) : await load(data) });
  } catch (error) {
    console.error(error);
    fail(error);
  }
};
