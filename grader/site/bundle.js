// Run by build.py, beside the locked packages and grader.zip. Writes built/.
import { build } from "esbuild";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const PYODIDE = "node_modules/pyodide";

const { metafile } = await build({
  entryPoints: ["web/page.js", "web/worker.js"], outdir: "built/lab", bundle: true, minify: true, metafile: true,
  loader: { ".css": "text", ".py": "text" },
});
copyFileSync("web/offline.js", "built/offline.js");

mkdirSync("built/python");
for (const name of ["pyodide.asm.wasm", "pyodide-lock.json", "pyodide.mjs", "pyodide.asm.mjs"]) {
  // Not every server knows that .mjs is a script.
  copyFileSync(`${PYODIDE}/${name}`, `built/python/${name.replace(".mjs", ".js")}`);
}

// Compiling takes most of Python's start, so it is done here, by the Python that will read it.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.FS.writeFile("/tmp/grader.zip", readFileSync("grader.zip"));
python.FS.writeFile("/tmp/stdlib.zip", readFileSync(`${PYODIDE}/python_stdlib.zip`));
python.runPython(readFileSync("precompile.py", "utf8"));
writeFileSync("built/lab/grader.zip", python.FS.readFile("/tmp/grader.zip"));
writeFileSync("built/python/python_stdlib.zip", python.FS.readFile("/tmp/stdlib.zip"));

const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
writeFileSync("built/lab/licences.txt", [
  `Pyodide ${python.version} is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide. It holds CPython, which is under the
Python Software Foundation License (https://docs.python.org/3/license.html).
The licences of the other Python packages are in grader.zip, under licences/.\n`,
  ...[...bundled].sort().map((folder) => `${folder.slice(13)}\n\n${readFileSync(`${folder}/LICENSE`)}`),
].join("\n----\n\n"));
