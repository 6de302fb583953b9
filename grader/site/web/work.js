// The student's files and their earlier versions, in localStorage: it has saved by the time that
// a keystroke ends. Each is a key of its own, so that two tabs never write over a list.
const PREFIX = `blackjack ${location.pathname.replace(/index\.html$/, "")} `;
const FILE = `${PREFIX}file `, VERSION = `${PREFIX}version `;
const MOST_VERSIONS = 80, RECENT = 10, VERSIONS_ROOM = 1_500_000; // characters
const VERSION_EVERY = 3 * 60_000; // milliseconds of typing
const LARGE_CUT = 200; // characters

function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export class Work {
  #seen = new Map(); // by file: what storage held when this tab last looked
  #unsaved = new Map(); // by key: what storage has refused, or null for a removal
  #versioned = new Map(); // by file: when

  // `on.saved` hears whether all is stored, and `on.elsewhere` of a file that another tab changed.
  constructor(starter, on) {
    Object.assign(this, { starter, on, files: new Map(Object.entries(starter)) });
    for (const key of storedKeys().filter((key) => key.startsWith(FILE)).sort()) {
      this.#read(key.slice(FILE.length));
    }
    addEventListener("storage", ({ key }) => {
      if (key === null) this.#saveAll(); // storage was cleared
      else if (key.startsWith(FILE) && !this.#unsaved.has(key)) {
        this.#read(key.slice(FILE.length));
        on.elsewhere(key.slice(FILE.length), false);
      }
    });
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
    this.#put(`${PREFIX}opened`, String(Date.now())); // so that blocked storage is said at once
  }

  // With null, the file is removed. With `why`, what it held is kept as a version.
  write(name, text, why = "") {
    const before = this.files.get(name), theirs = stored(FILE + name);
    if (before?.length - text?.length > LARGE_CUT) why ||= "before a large deletion";
    if (Date.now() - (this.#versioned.get(name) ?? 0) > VERSION_EVERY) why ||= "while you typed";
    if (text === null) this.files.delete(name);
    else this.files.set(name, text);
    const overtaken = theirs !== null && theirs !== this.#seen.get(name) && theirs !== text;
    this.#put(FILE + name, text);
    this.#seen.set(name, stored(FILE + name));
    if (why && before !== undefined) this.keep(name, why, before);
    if (overtaken) {
      this.keep(name, "from another tab", theirs);
      this.on.elsewhere(name, true);
    }
  }

  keep(name, why, text = this.files.get(name)) {
    this.#versioned.set(name, Date.now());
    const all = this.versions();
    if (text === this.starter[name] || text === all.find((each) => each.name === name)?.text) return;
    const time = Math.max(Date.now(), (all[0]?.time ?? 0) + 1);
    const version = { name, why, text, time }, key = `${VERSION}${time} ${Math.random()}`;
    this.#put(key, JSON.stringify(version));
    this.#thin([{ ...version, key }, ...all]);
  }

  // Newest first.
  versions() {
    const keys = new Set([...storedKeys(), ...this.#unsaved.keys()].filter((key) => key.startsWith(VERSION)));
    const read = (key) => ({ ...JSON.parse(this.#unsaved.has(key) ? this.#unsaved.get(key) : stored(key)), key });
    return [...keys].map(read).filter((each) => each.name).sort((a, b) => b.time - a.time);
  }

  // Drops those that were replaced soonest, so that the rest reach far back.
  #thin(all) {
    const size = () => all.reduce((sum, each) => sum + each.text.length, 0);
    while (all.length > MOST_VERSIONS || (all.length > 2 && size() > VERSIONS_ROOM)) {
      const lasted = (each) => (all.findLast((o) => o.name === each.name && o.time > each.time)?.time ?? Infinity) - each.time;
      const older = all.slice(Math.min(RECENT, all.length - 1));
      const briefest = older.reduce((a, b) => (lasted(a) < lasted(b) ? a : b));
      all.splice(all.indexOf(briefest), 1);
      this.#put(briefest.key, null);
    }
  }

  #read(name) {
    this.#seen.set(name, stored(FILE + name));
    const text = this.#seen.get(name) ?? this.starter[name];
    if (text === undefined) this.files.delete(name);
    else this.files.set(name, text);
  }

  #saveAll() {
    for (const [name, text] of this.files) this.write(name, text);
  }

  // Each write tries again those that were refused, and files go before versions.
  #put(key, value) {
    this.#unsaved.set(key, value);
    const rank = ([key, value]) => (value === null ? 0 : key.startsWith(FILE) ? 1 : 2);
    for (const [key, value] of [...this.#unsaved].sort((a, b) => rank(a) - rank(b))) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
        this.#unsaved.delete(key);
        if (key.startsWith(FILE)) this.#seen.set(key.slice(FILE.length), value);
      } catch {
        // it stays in memory, and the page says so
      }
    }
    this.on.saved(!this.#unsaved.size);
  }
}
