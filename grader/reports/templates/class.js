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
const texts = new Map(rows.map((row) => [row, fold(row.textContent)]));
// Kept in the history, so that Back returns to the same view.
const view = { search: "", tag: "", label: "", column: null, sign: 1, ...history.state };

function show() {
  const words = fold(view.search).split(/\s+/);
  for (const row of rows) {
    const tagged = !view.tag || row.dataset.tags.split(" ").includes(view.tag);
    row.hidden = !tagged || !words.every((word) => texts.get(row).includes(word));
  }
  byId("search").value = view.search;
  byId("count").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  byId("filter").hidden = !view.tag;
  byId("filter").textContent = `${view.label} ✕`;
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
for (const link of document.querySelectorAll("[data-filter]")) {
  link.onclick = (event) => {
    event.preventDefault();
    change({ search: "", tag: link.dataset.filter, label: link.dataset.label });
    byId("marks").scrollIntoView();
  };
}
byId("filter").onclick = () => change({ tag: "" });
byId("search").oninput = () => change({ search: byId("search").value });
window.onbeforeprint = () => document.querySelectorAll("details").forEach((d) => (d.open = true));
sort();
show();
