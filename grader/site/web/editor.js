// CodeMirror, with a state for each file, and remarks under the lines that they are about.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { difference } from "./changes.js";

class Remark extends WidgetType {
  constructor(text) {
    super();
    this.text = text.replaceAll("`", "");
  }

  toDOM() {
    return Object.assign(document.createElement("div"), { className: "note", textContent: this.text });
  }
}

const setRemarks = StateEffect.define();
// A remark moves with its line, and goes when that line is edited.
const remarks = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes, startState, docChanged }) {
    const given = effects.find((effect) => effect.is(setRemarks));
    if (given || !docChanged) return given?.value ?? shown;
    const untouched = (at) => {
      const line = startState.doc.lineAt(at);
      return !changes.touchesRange(line.from, line.to);
    };
    return shown.update({ filter: untouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const COMMON = [
  lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), history(), remarks,
  indentUnit.of("    "), EditorView.lineWrapping,
  keymap.of([
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, ...searchKeymap, indentWithTab,
  ]),
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none", boxShadow: "inset 0 -2px var(--accent)" },
    ".cm-scroller": { font: "14px/1.5 ui-monospace, Consolas, monospace" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters, .cm-panels": { color: "var(--quiet)", background: "var(--page)", borderColor: "var(--rule)" },
    ".cm-activeLineGutter": { color: "var(--ink)", background: "var(--tint)" },
    ".cm-button, .cm-textfield": { color: "var(--ink)", background: "var(--panel)" },
    ".note": { font: ".85rem/1.5 system-ui, sans-serif", background: "var(--mark)" },
  }),
];
const PYTHON = [
  pythonLanguage, indentOnInput(), bracketMatching(),
  syntaxHighlighting(HighlightStyle.define([
    { tag: tags.keyword, color: "var(--word)" },
    { tag: tags.string, color: "var(--good)" },
    { tag: [tags.number, tags.bool, tags.null], color: "var(--digits)" },
    { tag: tags.comment, color: "var(--quiet)" },
    { tag: [tags.definition(tags.className), tags.function(tags.definition(tags.variableName))], fontWeight: "bold" },
  ])),
];

export class Editor {
  #states = new Map(); // of the files that are not on show
  #writable = new Compartment();

  // `edited` hears a file's name and text, after each change that the student makes.
  constructor(parent, edited) {
    this.view = new EditorView({
      parent,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        if (transactions.some((each) => each.docChanged && !each.isUserEvent("load"))) {
          edited(this.name, view.state.doc.toString());
        }
      },
    });
  }

  // Shows a file with this text. Only the part that differs is replaced, so the cursor stays.
  // Unless it is `undoable`, Ctrl+Z leaves that change alone: it may have been typed in another tab.
  show(name, text, { undoable = false, readOnly = false } = {}) {
    const { view } = this;
    text = text.replace(/\r\n?/g, "\n"); // as CodeMirror holds it
    if (name !== this.name) {
      this.#states.set(this.name, view.state);
      this.name = name;
      const label = EditorView.contentAttributes.of({ "aria-label": name });
      const extensions = [COMMON, label, this.#writable.of([]), name.endsWith(".py") ? PYTHON : []];
      view.setState(this.#states.get(name) ?? EditorState.create({ doc: text, extensions }));
      view.dispatch({ scrollIntoView: true });
    }
    view.dispatch({ effects: this.#writable.reconfigure(EditorState.readOnly.of(readOnly)) });
    const old = view.state.doc.toString();
    if (old === text) return;
    const annotations = Transaction.addToHistory.of(undoable);
    view.dispatch({ changes: difference(old, text), userEvent: "load", annotations });
  }

  // Replaces every remark with these, on the file that is on show.
  mark(lines) {
    for (const [name, state] of this.#states) {
      this.#states.set(name, state.update({ effects: setRemarks.of(Decoration.none) }).state);
    }
    const shown = lines.flatMap(({ line, text }) => [
      Decoration.line({ class: "marked" }).range(this.#line(line).from),
      Decoration.widget({ widget: new Remark(text), block: true, side: 1 }).range(this.#line(line).to),
    ]);
    this.view.dispatch({ effects: setRemarks.of(Decoration.set(shown, true)) });
  }

  // Brings a line into sight, and leaves the cursor where it is.
  scrollTo(number) {
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.#line(number).from, { y: "center" }) });
  }

  goTo(number) {
    const { from, text } = this.#line(number), anchor = from + text.search(/\S|$/);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  #line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
