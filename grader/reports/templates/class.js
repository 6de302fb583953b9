const byId = (id) => document.getElementById(id);
const table = byId("table");
const headers = [...table.tHead.rows[0].cells];
const rows = [...table.tBodies[0].rows];
// A collator finds the plain letter even where Unicode does not take the mark off, as in ø and ł.
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
const plainLetter = (letter) =>
  [..."abcdefghijklmnopqrstuvwxyz", "ss", "ae", "oe"].find((each) => !collator.compare(each, letter));
const fold = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "")
    .replace(/[^\0-\x7f]/g, (letter) => plainLetter(letter) ?? letter);
// Punctuation only parts words, and an apostrophe not even that: "O’Neill, Ann" is "oneill ann".
const wordsOf = (text) => fold(text.replace(/['’‘ʼ`´]/g, "")).split(/[^\p{L}\p{N}]+/u);
// Scores are not searched, and nor are the points in the notes.
const searched = (row) => {
  const notes = row.lastElementChild.textContent.replace(/\b\d+(\.\d+)?\b/g, " ");
  return wordsOf(`${row.dataset.names} ${notes}`).join(" ");
};
const texts = new Map(rows.map((row) => [row, searched(row)]));
const links = [...document.links]; // in the page's first order, which sorting changes
// Kept in the history, so that Back returns to the same view.
const view = { search: "", tag: "", label: "", column: null, sign: 1, link: null, ...history.state };

function show() {
  const words = wordsOf(view.search);
  for (const row of rows) {
    const tagged = !view.tag || row.dataset.tags.split(" ").includes(view.tag);
    row.hidden = !tagged || !words.every((word) => texts.get(row).includes(word));
  }
  byId("search").value = view.search;
  const reasons = [view.tag && view.label, view.search.trim() && `matching “${view.search}”`];
  const why = reasons.filter(Boolean).join("; ");
  const shown = rows.filter((row) => !row.hidden).length;
  byId("count").textContent = why && `Only ${shown} of ${rows.length} students: ${why}.`;
  byId("count").className = why && "notice";
  byId("filter").hidden = !why;
}

// A page that was opened as a file is loaded afresh by Back, which loses the focus.
function focusAgain() {
  const link = links[view.link];
  if (!link) return;
  for (let box = link.closest("details"); box; box = box.parentElement.closest("details")) {
    if (!box.firstElementChild.contains(link)) box.open = true;
  }
  link.focus();
}

function sort() {
  if (view.column === null) return;
  for (const header of headers) header.ariaSort = null;
  headers[view.column].ariaSort = view.sign > 0 ? "ascending" : "descending";
  const sorted = [...rows].sort((one, other) => {
    const [a, b] = [one, other].map((row) => row.cells[view.column]);
    if (a.dataset.value) return view.sign * (a.dataset.value - b.dataset.value);
    return view.sign * collator.compare(a.textContent.trim(), b.textContent.trim());
  });
  table.tBodies[0].append(...sorted);
}

function change(part) {
  history.replaceState(Object.assign(view, part), "");
  show();
}

headers.forEach((header, column) => {
  header.onclick = () => {
    change({ column, sign: column === view.column ? -view.sign : 1 });
    sort();
  };
});
links.forEach((link, index) => {
  link.onclick = (event) => {
    if (!link.dataset.filter) return change({ link: index });
    event.preventDefault();
    change({ search: "", tag: link.dataset.filter, label: link.dataset.label, link: null });
    byId("marks").scrollIntoView();
    byId("filter").focus({ preventScroll: true });
  };
});
byId("filter").onclick = () => {
  change({ search: "", tag: "" });
  byId("search").focus();
};
byId("search").oninput = () => change({ search: byId("search").value });
sort();
show();
focusAgain();
