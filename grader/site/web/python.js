// The page's handle on the worker, which it replaces when that is stuck, broken or stopped.
const SILENT_SECONDS = 8;
const GRACE = 1000; // milliseconds. Most requests end sooner than Python could start again.
const STUCK = "Your program never finished: it is stuck in one step, such as a huge calculation, " +
  "or a wait for something that does not come.";

export class Stopped extends Error {}

export class Python {
  #worker; #ready; #waiting; #replied; #silent = 0; #turn = 0;

  // `tell` hears "loading", "ready" or "missing".
  constructor(settings, tell) {
    Object.assign(this, { settings, tell });
    // Ticks are counted, and not time, so that a computer that slept is not taken for a hang.
    setInterval(() => {
      if (this.loaded && this.#waiting && ++this.#silent > SILENT_SECONDS) this.#replace(new Error(STUCK));
    }, 1000);
    this.#start();
  }

  // Returns the reply. An earlier request that is still open is stopped.
  async ask(request) {
    this.stop();
    const turn = this.#turn;
    await this.#replied?.catch(() => {});
    if (!this.#worker) this.#start();
    await this.#ready;
    if (turn !== this.#turn) throw new Stopped();
    const reply = await (this.#replied = this.#send(request));
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  stop() {
    this.#turn++;
    const open = this.loaded && this.#waiting;
    if (open) setTimeout(() => open === this.#waiting && this.#replace(new Stopped()), GRACE);
  }

  #start() {
    this.loaded = false;
    this.tell("loading");
    this.#ready = this.#load().then(
      () => {
        this.loaded = true;
        this.tell("ready");
      },
      (error) => {
        this.#worker?.terminate();
        this.#worker = null;
        this.tell("missing");
        throw new Error(location.protocol === "file:"
          ? "Python cannot load from a file. Put this folder on a web server."
          : `Python could not be loaded. Check your connection, and reload this page. (${error.message})`);
      },
    );
    this.#ready.catch(() => {}); // whoever asks next is told
  }

  async #load() {
    const { lab, python, limits } = this.settings;
    this.#worker = new Worker(`${lab}/worker.js`, { type: "module" });
    this.#worker.onerror = (event) => this.#failed(event.message ?? "no answer");
    this.#worker.onmessage = ({ data }) => {
      this.#silent = 0;
      if (data.failed) this.#failed(data.failed);
      else if (!data.alive) this.#settle("resolve", data.reply);
    };
    await this.#send({ folder: new URL(`${python}/`, location).href, limits });
  }

  #send(message) {
    this.#silent = 0;
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  #settle(how, value) {
    this.#waiting?.[how](value);
    this.#waiting = null;
  }

  #failed(why) {
    if (!this.loaded) return this.#settle("reject", new Error(why));
    this.#replace(new Error(/call stack|recursion/i.test(why)
      ? "Your program called itself without end, and Python had to be started again."
      : `Python stopped, and has been started again. (${why})`));
  }

  #replace(error) {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#settle("reject", error);
    this.#start();
  }
}
