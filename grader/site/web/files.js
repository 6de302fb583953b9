// The strip above the editor: the files' tabs, New, Open, Download, Versions and Remove.
import { MOST_FILES, isBinary, isWriting, toBytes } from "./contents.js";
import { $, notify } from "./dom.js";
import { Downloads } from "./downloads.js";
import { Editor } from "./editor.js";
import { NAME, Refused, filesIn } from "./opening.js";
import { Work } from "./work.js";

const readable = (content) => (isBinary(content) ? "This file is not text, so it cannot be shown or edited here." : content);

export class Files {
  #lastProgram; // the last Python file on show
  #found = ""; // the program that Check found by itself
  #fromTheGame = new Map(); // by file: what this run last wrote

  // `changed` hears of every change to any file.
  constructor({ starter, largest }, changed) {
    starter = Object.fromEntries(starter);
    Object.assign(this, { starter, largest, changed });
    this.work = new Work(starter, {
      saved: (all) => ($("unsaved").hidden = all),
      elsewhere: (name, overtaken) => this.#changedElsewhere(name, overtaken),
      downloaded: () => this.downloads.showAge(),
    });
    this.downloads = new Downloads(this.work);
    this.editor = new Editor($("editor"), (name, text) => this.#typed(name, text));
    this.show();
    $("new").onclick = () => this.#create();
    $("open").onclick = () => $("picker").click();
    $("picker").onchange = () => this.#open([...$("picker").files]);
    $("download").onclick = () => {
      const { name, view } = this.editor;
      this.downloads.one(name, this.work.files.get(name) ?? view.state.doc.toString());
    };
    $("versions").onclick = () => this.#chooseVersion();
    $("remove").onclick = () => {
      notify(`${this.editor.name} was removed. Versions can bring it back.`);
      this.#put(this.editor.name, null, "before it was removed");
    };
    $("marked").onchange = () => {
      this.work.storage.set("marked", $("marked").value || null);
      changed();
    };
  }

  get all() {
    return Object.fromEntries(this.work.files);
  }

  get #programs() {
    return [...this.work.files.keys()].filter((name) => name.endsWith(".py"));
  }

  get toRun() {
    return this.work.files.has(this.#lastProgram) ? this.#lastProgram : this.#programs[0];
  }

  // The student's choice for Check, or "" to let it find the game.
  get toMark() {
    return $("marked").value;
  }

  wasMarked(name) {
    if (!this.toMark) this.#found = name;
    this.#showNames();
  }

  keepAll(why) {
    this.#fromTheGame.clear();
    for (const [name, text] of this.work.files) {
      if (isWriting(name)) this.work.versions.keep(name, why, text);
    }
  }

  show(name, undoable = false) {
    const { files } = this.work;
    if (!files.has(name)) name = files.keys().next().value;
    if (name.endsWith(".py")) this.#lastProgram = name;
    this.editor.show(name, readable(files.get(name)), { undoable, readOnly: isBinary(files.get(name)) });
    this.#showNames();
  }

  // Shows the first of some lines, each with a file, a number and a remark. While the student is
  // in the editor, neither the file nor the cursor changes under their keys.
  mark(lines) {
    const typing = this.editor.view.hasFocus;
    const first = lines.find(({ file }) => (typing ? file === this.editor.name : this.work.files.has(file)));
    if (first) this.show(first.file);
    this.editor.mark(lines.filter(({ file }) => file === first?.file));
    if (first && typing) this.editor.scrollTo(first.line);
    else if (first) this.editor.goTo(first.line);
  }

  // Takes [name, contents] for each file that the running program wrote, with null for a removal.
  written(changes) {
    const { work } = this;
    for (const [name, content] of changes) {
      if (content === null && name in this.starter) continue;
      if (content !== null && toBytes(content).length > this.largest) {
        notify(`What your program wrote to ${name} was not kept: it is larger than ${this.largest / 1000} KB.`);
      } else if (content !== null && !work.files.has(name) && work.files.size >= MOST_FILES) {
        notify(`${name} was not kept: there is room for ${MOST_FILES} files.`);
      } else {
        // One version a run is enough, unless the student has typed in the file since.
        if (this.#fromTheGame.get(name) === work.files.get(name)) work.replace(name, content);
        else work.write(name, content, "before your program changed it");
        this.#fromTheGame.set(name, content);
      }
    }
    this.#refresh();
  }

  #typed(name, text) {
    const wasGone = !this.work.files.has(name);
    this.work.write(name, text);
    if (wasGone) {
      notify("");
      this.#showNames();
    }
    this.changed();
  }

  #changedElsewhere(name, overtaken) {
    if (overtaken) notify(`${name} was also changed in another tab. That text is kept under Versions.`);
    if (name === this.editor.name && !this.work.files.has(name)) {
      notify(`${name} was removed in another tab. Typing in it here brings it back.`);
    }
    this.#refresh();
  }

  // A file that has gone stays on show, or the student's next keys would go into another.
  #refresh() {
    if (this.work.files.has(this.editor.name)) this.show(this.editor.name);
    else this.#showNames();
    this.changed();
  }

  #showNames() {
    const shown = this.editor.name, programs = this.#programs;
    $("files").replaceChildren(...[...new Set([...this.work.files.keys(), shown])].map((name) => {
      const tab = Object.assign(document.createElement("button"), { textContent: name });
      tab.setAttribute("aria-pressed", name === shown);
      tab.onclick = () => {
        if (name !== shown) this.show(name);
        this.editor.view.focus();
      };
      return tab;
    }));
    $("remove").hidden = shown in this.starter;
    $("run").textContent = programs.length > 1 ? `Run ${this.toRun}` : "Run";
    const chosen = this.work.storage.get("marked");
    const automatic = programs.includes(this.#found) ? `your game (${this.#found})` : "your game";
    $("marked").replaceChildren(new Option(automatic, ""), ...programs.map((name) => new Option(name, name)));
    $("marked").value = programs.includes(chosen) ? chosen : "";
    $("choice").hidden = programs.length < 2;
  }

  #put(name, text, why) {
    this.work.write(name, text, why);
    this.show(name, name === this.editor.name && text !== null);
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
    notify("");
    if (this.#known(name)) this.show(this.#known(name));
    else this.#put(name, "");
    this.editor.view.focus();
  }

  async #open(chosen) {
    const said = [];
    for (const file of chosen) {
      try {
        const found = await filesIn(file, this.largest);
        for (const [given, content] of found) {
          const name = this.#known(given) ?? given;
          if (this.work.ownFiles.includes(name) && this.work.files.get(name) !== content) {
            said.push(`${name} was replaced. What it held is under Versions.`);
          }
          this.#put(name, content, "before a file was opened");
        }
        if (found.length > 1) this.show(this.#known(found[0][0]));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        said.push(`${file.name} was not opened: ${error.message}`);
      }
    }
    $("picker").value = "";
    notify(said.join(" "));
  }

  #chooseVersion() {
    const { name } = this.editor;
    const versions = this.work.versions.all().filter((each) => each.name === name || !this.work.files.has(each.name));
    if (name in this.starter) versions.push({ name, text: this.starter[name], why: "the starter" });
    const when = (time) => time && new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
    $("version").replaceChildren(...versions.map(({ name, time, why, text }) =>
      new Option([name, when(time), why, `${text.trimEnd().split("\n").length} lines`].filter(Boolean).join(" · "))));
    const chosen = () => versions[$("version").selectedIndex];
    $("version").onchange = () => ($("preview").textContent = readable(chosen()?.text ?? "There is no earlier version yet."));
    $("version").selectedIndex = 0;
    $("version").onchange();
    $("restore").disabled = !versions.length;
    $("restore").onclick = () => {
      notify("");
      this.#put(chosen().name, chosen().text, "before you went back");
    };
    $("history").showModal();
  }
}
