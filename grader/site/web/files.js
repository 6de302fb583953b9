// The strip above the editor: the files' tabs, New, Open, Download, Versions and Remove.
import { strToU8, zipSync } from "fflate";
import { $, notify } from "./dom.js";
import { Editor } from "./editor.js";
import { Work } from "./work.js";

const NAME = /^[\p{L}\d_][\p{L}\d_ .()-]{0,59}\.(py|md|txt|csv|json)$/u;

export class Files {
  // `changed` hears of every change to any file.
  constructor({ starter, largest }, changed) {
    starter = Object.fromEntries(starter);
    Object.assign(this, { starter, largest, changed });
    this.work = new Work(starter, {
      saved: (all) => ($("unsaved").hidden = all),
      elsewhere: (name, overtaken) => {
        if (overtaken) notify(`${name} was also changed in another tab. That text is kept under Versions.`);
        this.show(this.editor.name);
        changed();
      },
    });
    this.editor = new Editor($("editor"), (name, text) => {
      this.work.write(name, text);
      changed();
    });
    this.show();
    $("new").onclick = () => this.#create();
    $("open").onclick = () => $("picker").click();
    $("picker").onchange = () => this.#open([...$("picker").files]);
    $("download").onclick = () => download(this.editor.name, this.work.files.get(this.editor.name));
    $("download-all").onclick = () => {
      const bytes = [...this.work.files].map(([name, text]) => [name, strToU8(text)]);
      download("blackjack.zip", zipSync(Object.fromEntries(bytes)));
    };
    $("versions").onclick = () => this.#chooseVersion();
    $("remove").onclick = () => {
      notify(`${this.editor.name} was removed. Versions can bring it back.`);
      this.#put(this.editor.name, null, "before it was removed");
    };
  }

  get all() {
    return Object.fromEntries(this.work.files);
  }

  keepAll(why) {
    for (const name of this.work.files.keys()) this.work.keep(name, why);
  }

  show(name) {
    const { files } = this.work;
    if (!files.has(name)) name = files.keys().next().value;
    this.editor.show(name, files.get(name));
    $("remove").hidden = name in this.starter;
    $("files").replaceChildren(...[...files.keys()].map((each) => {
      const tab = Object.assign(document.createElement("button"), { textContent: each });
      tab.setAttribute("aria-pressed", each === name);
      tab.onclick = () => {
        this.show(each);
        this.editor.view.focus();
      };
      return tab;
    }));
  }

  // Shows the first of some lines, each with a file, a number and a remark.
  mark(lines) {
    const first = lines.find(({ file }) => this.work.files.has(file));
    if (first) this.show(first.file);
    this.editor.mark(lines.filter(({ file }) => file === first?.file));
    if (first) this.editor.goTo(first.line);
  }

  #put(name, text, why) {
    this.work.write(name, text, why);
    this.show(name);
    this.changed();
  }

  // Returns the name that a file has here. Windows would take Deck.py for deck.py.
  #known(name) {
    return [...this.work.files.keys()].find((each) => each.toLowerCase() === name.toLowerCase());
  }

  #create() {
    let name = prompt("A name for the new file, such as cards.py")?.trim();
    if (!name) return;
    if (!name.includes(".")) name += ".py";
    if (!NAME.test(name)) return notify(`${name} cannot be a file's name here. Use one such as cards.py or rules.txt.`);
    if (this.#known(name)) this.show(this.#known(name));
    else this.#put(name, "");
    this.editor.view.focus();
  }

  async #open(chosen) {
    const said = [];
    for (const file of chosen) {
      const plain = file.name.replace(/ ?\(\d+\)(?=\.\w+$)/, ""); // as a second download is named
      const name = this.#known(plain) ?? plain;
      if (!NAME.test(name)) {
        said.push(`${file.name} was not opened: choose .py, .md, .txt, .csv or .json files with plain names, and unpack a zip first.`);
      } else if (file.size > this.largest) {
        said.push(`${file.name} was not opened: it is larger than ${this.largest / 1000} KB.`);
      } else {
        const text = await file.text().catch(() => "\0");
        if (/[\0\ufffd]/.test(text)) {
          said.push(`${file.name} was not opened: it is not UTF-8 text. Save it as UTF-8, and open it again.`);
          continue;
        }
        if (this.work.files.has(name)) said.push(`${name} was replaced. What it held is under Versions.`);
        this.#put(name, text.replace(/\r\n?/g, "\n"), "before a file was opened");
      }
    }
    $("picker").value = "";
    notify(said.join(" "));
  }

  #chooseVersion() {
    const { name } = this.editor;
    const versions = this.work.versions().filter((each) => each.name === name || !this.work.files.has(each.name));
    if (name in this.starter) versions.push({ name, text: this.starter[name], why: "the starter" });
    const when = (time) => time && new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
    $("version").replaceChildren(...versions.map(({ name, time, why, text }) =>
      new Option([name, when(time), why, `${text.trimEnd().split("\n").length} lines`].filter(Boolean).join(" · "))));
    const chosen = () => versions[$("version").selectedIndex];
    $("version").onchange = () => ($("preview").textContent = chosen()?.text ?? "There is no earlier version yet.");
    $("version").selectedIndex = 0;
    $("version").onchange();
    $("restore").disabled = !versions.length;
    $("restore").onclick = () => this.#put(chosen().name, chosen().text, "before you went back");
    $("history").showModal();
  }
}

function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
