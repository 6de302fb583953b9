// The console: xterm.js shows what the game prints. Answers are typed in an ordinary input box that
// lies at the cursor, so that editing, pasting and a phone's keyboard work as they do elsewhere.
import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import STYLE from "@xterm/xterm/css/xterm.css";
import { $ } from "./dom.js";

const MOST_UNSHOWN = 2_000_000; // bytes. A hidden tab shows little, and xterm.js fails at 50 MB.
const ROOM_TO_TYPE = 8; // columns
const RESET = "\x1bc", HIDE_CURSOR = "\x1b[?25l";

export class Console {
  #terminal = new Terminal({
    convertEol: true, disableStdin: true, screenReaderMode: true, scrollback: 2000,
    cursorInactiveStyle: "none", minimumContrastRatio: 4.5, // black suits must show on a dark screen
    fontFamily: "ui-monospace, Consolas, monospace", fontSize: 14,
    theme: { background: "#121715", foreground: "#dfe7e2" },
  });
  #fit = new FitAddon();
  #typed = []; // lines that came before their question
  #waiting = null; // hears the next line
  #unshown = 0;
  #game = 0;

  // `interrupted` hears Ctrl+C.
  constructor(interrupted) {
    const terminal = this.#terminal;
    document.head.prepend(Object.assign(document.createElement("style"), { textContent: STYLE }));
    terminal.loadAddon(this.#fit);
    terminal.open($("screen"));
    terminal.attachCustomKeyEventHandler(() => false); // Tab and Ctrl+C stay the browser's
    terminal.onRender(() => this.#placeAnswer());
    new ResizeObserver(() => this.#fit.fit()).observe($("screen"));
    $("console").onclick = () => terminal.hasSelection() || $("answer").focus();
    $("answer").oninput = () => terminal.scrollToBottom();
    $("answer").onkeydown = (event) => {
      const { value, selectionStart, selectionEnd } = $("answer");
      if (event.ctrlKey && event.key === "c" && selectionStart === selectionEnd) interrupted();
      if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
      event.preventDefault();
      this.#typed.push(value);
      $("answer").value = "";
      this.#passLine();
    };
  }

  get size() {
    return [this.#terminal.cols, this.#terminal.rows];
  }

  get isAsking() {
    return Boolean(this.#waiting);
  }

  begin() {
    this.#fit.fit();
    this.write(RESET + HIDE_CURSOR);
    this.announce("Starting…");
    $("ending").textContent = "";
    Object.assign($("answer"), { value: "", hidden: false });
    $("answer").focus({ preventScroll: true });
    $("console").scrollIntoView({ block: "nearest" });
  }

  announce(words) {
    $("playing").textContent = words;
  }

  write(output) {
    if (this.#unshown > MOST_UNSHOWN) return;
    this.#unshown += output.length;
    this.#terminal.write(output, () => (this.#unshown -= output.length));
  }

  // Returns the next line, or null after `interrupt`. If the game ends first, it never returns.
  async readLine() {
    const terminal = this.#terminal, game = this.#game;
    await this.#caughtUp();
    if (terminal.cols - terminal.buffer.active.cursorX < ROOM_TO_TYPE) this.write("\n");
    await this.#caughtUp();
    return new Promise((done) => {
      if (game !== this.#game) return;
      this.#waiting = done;
      terminal.scrollToBottom();
      this.#placeAnswer();
      $("answer").className = "asked";
      this.#passLine();
    });
  }

  // Drops what has been typed for the open question, which gets no line.
  interrupt() {
    $("answer").value = "";
    this.#typed = [null];
    this.#passLine();
  }

  end(words, failed) {
    this.#game++;
    this.#typed = [];
    this.#waiting = null;
    // Not the editor or Run: keys that were meant for the game must do no harm.
    if (document.activeElement === $("answer")) $("console").focus({ preventScroll: true });
    Object.assign($("answer"), { hidden: true, className: "" });
    if ($("playing").textContent === "Starting…") this.announce("");
    Object.assign($("ending"), { textContent: words, className: failed ? "failed" : "" });
  }

  #caughtUp() {
    return new Promise((done) => this.#terminal.write("", done));
  }

  #passLine() {
    if (!this.#waiting || !this.#typed.length) return;
    const line = this.#typed.shift();
    this.write(`${line ?? "^C"}\n`);
    this.#waiting(line);
    this.#waiting = null;
    $("answer").className = "";
  }

  #placeAnswer() {
    const { cols, rows, buffer, element } = this.#terminal;
    const { cursorX, cursorY, baseY, viewportY } = buffer.active;
    const { offsetWidth, offsetHeight } = element.querySelector(".xterm-screen");
    const width = offsetWidth / cols, height = offsetHeight / rows;
    Object.assign($("answer").style, {
      left: `${cursorX * width}px`,
      top: `${(baseY + cursorY - viewportY) * height}px`,
      width: `${Math.min(cols - cursorX, 30) * width}px`,
      height: `${height}px`,
    });
  }
}
