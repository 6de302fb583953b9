// Earlier texts of the student's files: when one is kept, and which goes when there are too many.
// Each is a key of its own, so that two tabs never write over a list.
import { countLines, difference, lost } from "./changes.js";
import { isWriting } from "./contents.js";

const MOST = 80, RECENT = 10, ROOM = 1_500_000; // versions, versions, characters
const EVERY = 3 * 60_000; // milliseconds of typing
const MUCH = 60, LITTLE = 15; // characters, without spaces
const SOME_LINES = 2;
const LARGE_CUT = 200; // characters, in one edit
const MOST_PEAKS = 10;

export class Versions {
  #keptAt = new Map(); // by file: when
  // By file: its peaks, which are the texts from just before each recent run of deletions, and
  // the text that the present run has reached.
  #recent = new Map();

  // `files` is the map of present texts.
  constructor(storage, starter, files) {
    Object.assign(this, { storage, starter, files });
  }

  // Newest first.
  all() {
    const read = (key) => ({ ...JSON.parse(this.storage.get(key)), key });
    return this.storage.keys("version ").map(read).filter((each) => each.name).sort((a, b) => b.time - a.time);
  }

  keep(name, why, text) {
    this.#keptAt.set(name, Date.now());
    const all = this.all();
    if (text === this.starter[name] || text === all.find((each) => each.name === name)?.text) return;
    const time = Math.max(Date.now(), (all[0]?.time ?? 0) + 1);
    const version = { name, why, text, time }, key = `version ${time} ${Math.random()}`;
    this.storage.set(key, JSON.stringify(version));
    this.#thin([{ ...version, key }, ...all]);
  }

  // Hears each edit. Deletions add up, however small or slow: once much of a peak has gone, it is kept.
  edited(name, before, text) {
    if (!this.#recent.has(name)) this.#recent.set(name, { peaks: [], reached: null });
    const recent = this.#recent.get(name), { peaks } = recent;
    const { from, to, insert } = difference(before, text);
    if (to > from) {
      if (before !== recent.reached) peaks.push(before);
      if (peaks.length > MOST_PEAKS) peaks.splice(1, 1);
      const cut = isCut(before.slice(from, to), insert);
      const gone = peaks.findLastIndex((peak) => cut || muchHasGone(peak, text));
      if (gone >= 0) this.keep(name, "before a deletion", peaks.splice(0, gone + 1).at(-1));
      if (cut) this.keep(name, "before a deletion", before);
    }
    recent.reached = insert ? null : text;
    if (Date.now() - (this.#keptAt.get(name) ?? 0) > EVERY) this.keep(name, "while you typed", before);
  }

  #thin(all) {
    const size = () => all.reduce((sum, each) => sum + each.text.length, 0);
    while (all.length > MOST || (all.length > 2 && size() > ROOM)) {
      const older = all.slice(all.length > MOST ? RECENT : 1).map((each) => this.#weighed(each, all));
      const { version } = older.sort((a, b) => a.worth - b.worth || a.lasted - b.lasted)[0];
      all.splice(all.indexOf(version), 1);
      this.storage.set(version.key, null);
    }
  }

  // A version is worth what the next text lacks of it. Of those that are worth little, the one
  // that was replaced soonest goes first, so that the rest reach far back.
  #weighed(version, all) {
    const { name, time, text } = version;
    const next = all.findLast((each) => each.name === name && each.time > time);
    const nextText = next?.text ?? this.files.get(name) ?? "";
    let worth = 0;
    if (muchHasGone(text, nextText)) worth = isWriting(name) ? lost(text, nextText) : 1;
    return { version, worth, lasted: (next?.time ?? Date.now()) - time };
  }
}

// Whether one edit took away enough to keep, even if it put as many lines in their place.
function isCut(removed, insert) {
  return removed.length > LARGE_CUT || (countLines(removed) >= SOME_LINES && lost(removed, insert) >= LITTLE);
}

// A little counts as much when it is some whole lines, or half of a short file.
function muchHasGone(old, text) {
  const gone = lost(old, text);
  if (gone < LITTLE) return false;
  return gone >= MUCH || countLines(old) - countLines(text) >= SOME_LINES || gone >= lost(old, "") / 2;
}
