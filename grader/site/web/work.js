// The student's files, kept in the browser and shared with its other tabs.
import { Storage } from "./storage.js";
import { Versions } from "./versions.js";

const FILE = "file ";

export class Work {
  #seen = new Map(); // by file: what storage held when this tab last looked
  #askedToPersist = false;

  // `on.saved` hears whether all is stored, `on.elsewhere` of a file that another tab changed,
  // and `on.downloaded` that another tab downloaded the work.
  constructor(starter, on) {
    Object.assign(this, { starter, on, files: new Map(Object.entries(starter)) });
    this.storage = new Storage({
      saved: on.saved,
      changed: (key) => this.#changedElsewhere(key),
      cleared: () => this.files.forEach((text, name) => this.write(name, text)),
    });
    this.versions = new Versions(this.storage, starter, this.files);
    for (const key of this.storage.keys(FILE)) this.#read(key.slice(FILE.length));
    this.storage.set("opened", String(Date.now())); // so that blocked storage is said at once
    // A page that Back brings out of the browser's cache has missed changes, or an erasure.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  // With null, the file is removed. With `why`, what it held is kept as a version.
  write(name, text, why = "") {
    const before = this.files.get(name), theirs = this.storage.get(FILE + name);
    const overtaken = theirs !== null && theirs !== this.#seen.get(name) && theirs !== text;
    this.replace(name, text);
    if (before !== undefined) {
      if (why) this.versions.keep(name, why, before);
      else this.versions.edited(name, before, text);
    }
    if (overtaken) {
      this.versions.keep(name, "from another tab", theirs);
      this.on.elsewhere(name, true);
    }
  }

  // As `write`, but keeps no version.
  replace(name, text) {
    if (text === null) this.files.delete(name);
    else this.files.set(name, text);
    this.storage.set(FILE + name, text);
    this.#seen.set(name, text);
    if (!this.storage.get("undownloaded")) this.storage.set("undownloaded", String(Date.now()));
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {}); // the browser may refuse
    this.#askedToPersist = true;
  }

  // The names of the files that are not just the starter's.
  get ownFiles() {
    return [...this.files.keys()].filter((name) => this.files.get(name) !== this.starter[name]);
  }

  // When the work was last downloaded, or 0.
  get downloadedAt() {
    return Number(this.storage.get("downloaded"));
  }

  // Since when there has been work that no download holds, or 0.
  get undownloadedSince() {
    if (!this.ownFiles.length) return 0;
    const since = Number(this.storage.get("undownloaded"));
    if (since || this.downloadedAt) return since;
    return this.versions.all().at(-1)?.time ?? 0; // stored by a release that kept neither date
  }

  wasDownloaded() {
    this.storage.set("undownloaded", null);
    this.storage.set("downloaded", String(Date.now()));
  }

  // The reload is what empties the editor's undo, the console and the feedback.
  erase() {
    this.storage.erase();
    location.reload();
  }

  #changedElsewhere(key) {
    if (key === "erased") location.reload();
    else if (key === "downloaded") this.on.downloaded();
    else if (key.startsWith(FILE)) {
      this.#read(key.slice(FILE.length));
      this.on.elsewhere(key.slice(FILE.length), false);
    }
  }

  #read(name) {
    this.#seen.set(name, this.storage.get(FILE + name));
    const text = this.#seen.get(name) ?? this.starter[name];
    if (text === undefined) this.files.delete(name);
    else this.files.set(name, text);
  }
}
