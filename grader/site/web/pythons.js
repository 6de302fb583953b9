// The page's two kinds of Python: the grader, which lasts, and a new one for each Run.
import { Python, Stopped } from "./python.js";

const SILENT_SECONDS = 8;
const GRACE = 1000; // milliseconds, for a Python that was stopped to finish by itself
const STUCK = "Your program never finished: it is stuck in one step, such as a huge calculation, " +
  "or a wait for something that does not come.";

// For Check and "Play this deal". Its Python is replaced when that is stuck or broken.
export class Grader {
  #python; #open; #turn = 0;

  // `tell` hears "loading", "ready" or "missing".
  constructor(settings, when, tell) {
    Object.assign(this, { settings, when, tell });
    // Ticks are counted, and not time, so that a computer that slept is not taken for a hang.
    setInterval(() => {
      const python = this.#python;
      if (this.#open && !python.isAsking && ++python.silentSeconds > SILENT_SECONDS) python.end(new Error(STUCK));
    }, 1000);
    this.#start();
  }

  // Returns the reply. An earlier request that is still open is stopped.
  async ask(request, terminal) {
    this.stop();
    const turn = this.#turn;
    await this.#open?.catch(() => {});
    if (this.#python.ended) this.#start();
    await this.#python.ready;
    if (turn !== this.#turn) throw new Stopped();
    this.#open = this.#python.ask(request, terminal).finally(() => {
      this.#open = null;
      if (this.#python.ended) this.#start();
    });
    return this.#open;
  }

  stop() {
    this.#turn++;
    this.#python.leaveGame();
    const open = this.#open;
    if (open) setTimeout(() => open === this.#open && this.#python.end(), GRACE);
  }

  #start() {
    this.tell("loading");
    this.#python = new Python(this.settings, { when: this.when });
    this.#python.ready.then(() => this.tell("ready"), () => this.tell("missing"));
  }
}

// For Run. Nothing of one run reaches the next.
export class Runner {
  over = Promise.resolve(); // comes when the last game has ended, and can write no more files
  #running; #terminal; #spare; #turn = 0;

  constructor(settings, when) {
    Object.assign(this, { settings, when });
  }

  // Starts the next run's Python ahead of time.
  prepare() {
    if (!this.#spare || this.#spare.ended) this.#spare = new Python(this.settings, { plain: true, when: this.when });
  }

  async ask(request, terminal) {
    this.stop();
    this.prepare();
    const turn = this.#turn, python = this.#spare;
    await python.ready;
    if (turn !== this.#turn) throw new Stopped();
    this.#running = python;
    this.#terminal = terminal;
    this.#spare = null;
    this.prepare();
    terminal.announce(`Running ${request.program}.`);
    const reply = python.ask(request, terminal).finally(() => python.end());
    this.over = reply.catch(() => {});
    return reply;
  }

  // A game at a question is interrupted, and may save its files unseen until it asks again or its
  // time is up. Any other cannot hear, and is ended.
  stop() {
    this.#turn++;
    const python = this.#running, end = async () => python?.end();
    this.#running = null;
    if (python?.isAsking) {
      python.leaveGame({ ...this.#terminal, write() {}, readLine: end });
      setTimeout(end, GRACE);
    } else {
      end();
    }
  }
}
