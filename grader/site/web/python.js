// The page's handle on one worker, which holds one Python.
import { CAN_SUSPEND, deliver } from "./keyboard.js";

const CANNOT_WAIT = "Run has stopped, because this browser cannot wait for your answer on this page. " +
  "That is no fault of your program, and Check still works. To play, reload the page. If that does " +
  "not help, open it at its https address, or in an up-to-date Chrome, Edge or Firefox.";

export class Stopped extends Error {}

export class Python {
  ended = false;
  silentSeconds = 0; // counted by whoever watches it
  #worker; #open; #terminal; #delivered; #giveUp;

  // A `plain` Python has no grader. It starts once `when` has come.
  constructor(settings, { plain, when }) {
    this.ready = this.#load(settings, plain, when);
    this.ready.catch(() => {}); // whoever asks is told
  }

  get isAsking() {
    return Boolean(this.#giveUp);
  }

  // Returns the reply. A game needs a `terminal`, with write, announce, readLine and written.
  async ask(request, terminal) {
    await this.ready;
    this.#terminal = terminal;
    const reply = await this.#send(request);
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  // Leaves the game that is being played: its question gets no answer, and from now on it is heard
  // only by this `terminal`, if there is one.
  leaveGame(terminal = null) {
    this.#terminal = terminal;
    this.#giveUp?.(null);
  }

  end(error = new Stopped()) {
    this.ended = true;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#delivered?.();
    this.#open?.reject(error);
  }

  async #load({ lab, python, limits }, plain, when) {
    await when;
    if (this.ended) throw new Stopped();
    try {
      this.#worker = new Worker(`${lab}/worker.js`, { type: "module" });
      this.#worker.onerror = (event) => this.#failed(event.message ?? "no answer");
      this.#worker.onmessage = ({ data }) => this.#heard(data);
      await this.#send({ folder: new URL(`${python}/`, location).href, limits, plain, suspend: CAN_SUSPEND });
      this.loaded = true;
    } catch (error) {
      this.end();
      if (error instanceof Stopped) throw error;
      throw new Error(location.protocol === "file:"
        ? "Python cannot load from a file. Put this folder on a web server."
        : `Python could not be loaded. Check your connection, and reload this page. (${error.message})`);
    }
  }

  #send(message) {
    if (this.ended) throw new Stopped();
    this.silentSeconds = 0;
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => (this.#open = { resolve, reject }));
  }

  #heard(message) {
    this.silentSeconds = 0;
    if ("output" in message) this.#terminal?.write(message.output);
    else if (message.note) this.#terminal?.announce(message.note);
    else if (message.written) this.#terminal?.written(message.written);
    else if (message.asks) this.#asked(message.asks);
    else if (message.cannotWait) this.end(new Error(CANNOT_WAIT));
    else if (message.failed) this.#failed(message.failed);
    else if ("reply" in message) this.#open.resolve(message.reply);
  }

  #asked(id) {
    const typed = new Promise((done) => {
      this.#giveUp = done;
      if (this.#terminal) this.#terminal.readLine().then(done);
      else done(null);
    });
    typed.then(() => (this.#giveUp = null));
    this.#delivered?.();
    this.#delivered = deliver(this.#worker, id, typed);
  }

  #failed(why) {
    if (!this.loaded) return this.end(new Error(why));
    this.end(new Error(/call stack|recursion/i.test(why)
      ? "Your program called itself without end, and Python had to be started again."
      : `Python stopped, and has been started again. (${why})`));
  }
}
