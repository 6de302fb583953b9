// This site's part of localStorage, which has saved by the time that a keystroke ends.
// What the browser refuses stays in memory, and is tried again at each write.
const PREFIX = `blackjack ${location.pathname.replace(/index\.html$/, "")} `;

export class Storage {
  #refused = new Map(); // by key: the value, or null for a removal

  // `on.saved` hears whether all is stored, `on.changed` of a key that another tab changed, and
  // `on.cleared` that the browser emptied the storage.
  constructor(on) {
    this.on = on;
    addEventListener("storage", ({ key }) => {
      if (key === null) on.cleared();
      else if (key.startsWith(PREFIX) && !this.#refused.has(key.slice(PREFIX.length))) on.changed(key.slice(PREFIX.length));
    });
    addEventListener("beforeunload", (event) => this.#refused.size && event.preventDefault());
  }

  get(key) {
    if (this.#refused.has(key)) return this.#refused.get(key);
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  keys(start = "") {
    const keys = new Set(this.#refused.keys());
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
      }
    } catch {
      // blocked: there is only what is in memory
    }
    return [...keys].filter((key) => key.startsWith(start) && this.get(key) !== null).sort();
  }

  // With null, the key is removed. When room is short, files go before all else.
  set(key, value) {
    this.#refused.set(key, value);
    const rank = ([key, value]) => (value === null ? 0 : key.startsWith("file ") ? 1 : 2);
    for (const [key, value] of [...this.#refused].sort((a, b) => rank(a) - rank(b))) {
      try {
        if (value === null) localStorage.removeItem(PREFIX + key);
        else localStorage.setItem(PREFIX + key, value);
        this.#refused.delete(key);
      } catch {
        // the page says so
      }
    }
    this.on.saved(!this.#refused.size);
  }

  erase() {
    for (const key of this.keys()) this.set(key, null);
    this.set("erased", String(Date.now())); // which tells the other tabs
    this.#refused.clear();
  }
}
