// Compares two texts.

// Returns the one replacement that turns `old` into `text`.
export function difference(old, text) {
  const most = Math.min(old.length, text.length);
  let from = 0, tail = 0;
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

// Returns how many lines are not blank.
export function countLines(text) {
  return text.split("\n").filter((line) => line.trim()).length;
}

// Returns how many characters' worth of the words of `old` are not in `text`. Moving or indenting
// code loses nothing, and pasting over it loses much, however long the new text is.
export function lost(old, text) {
  const left = new Map();
  for (const word of text.split(/\s+/)) left.set(word, (left.get(word) ?? 0) + 1);
  let total = 0;
  for (const word of old.split(/\s+/)) {
    if (left.get(word)) left.set(word, left.get(word) - 1);
    else total += word.length;
  }
  return total;
}
