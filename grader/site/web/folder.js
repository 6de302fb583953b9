// In the worker: the student's files as a folder that Python can see.
import { MOST_FILES, fromBytes, toBytes } from "./contents.js";

export class Folder {
  path = "/home/student/work";
  #known = new Map(); // by name: the contents that the page has

  constructor(FS) {
    this.FS = FS;
    FS.mkdirTree(this.path);
  }

  // Makes the folder hold just these files.
  fill(files) {
    const { FS } = this;
    for (const name of this.#names()) FS.unlink(`${this.path}/${name}`);
    this.#known = new Map(Object.entries(files));
    for (const [name, content] of this.#known) {
      const path = `${this.path}/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, toBytes(content));
    }
  }

  // Returns [name, contents] for each file that has changed since last time. Null is a removal.
  changes() {
    const names = this.#names(), changed = [];
    const added = names.filter((name) => !this.#known.has(name));
    const all = [...this.#known.keys(), ...added].slice(0, 2 * MOST_FILES); // the page refuses the extra
    for (const name of all) {
      const content = names.includes(name) ? fromBytes(this.FS.readFile(`${this.path}/${name}`)) : null;
      if (content === this.#known.get(name)) continue;
      changed.push([name, content]);
      if (content === null) this.#known.delete(name);
      else this.#known.set(name, content);
    }
    return changed;
  }

  #names(inside = "") {
    const { FS } = this, names = [];
    for (const entry of FS.readdir(`${this.path}/${inside}`)) {
      if ([".", "..", "__pycache__"].includes(entry)) continue;
      const { mode } = FS.lstat(`${this.path}/${inside}${entry}`);
      if (FS.isDir(mode)) names.push(...this.#names(`${inside}${entry}/`));
      else if (FS.isFile(mode)) names.push(inside + entry);
    }
    return names;
  }
}
