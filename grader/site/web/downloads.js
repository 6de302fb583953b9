// Work that leaves the browser: the downloads, the reminder to make one, and erasing.
import { zipSync } from "fflate";
import { toBytes } from "./contents.js";
import { $ } from "./dom.js";

// Within one sitting: Safari clears a site that has not been visited for seven days, and a
// reminder at the next visit would come too late.
const REMIND_AFTER = 60 * 60_000; // milliseconds

export class Downloads {
  constructor(work) {
    this.work = work;
    $("download-all").onclick = $("download-now").onclick = () => this.all();
    $("leave").onclick = () => {
      this.all();
      $("erasing").showModal(); // a page cannot tell whether a download arrived
    };
    $("erase").onclick = () => work.erase();
    setInterval(() => this.showAge(), 60_000);
    this.showAge();
  }

  one(name, content) {
    save(name, toBytes(content));
    if (this.work.ownFiles.every((each) => each === name)) this.work.wasDownloaded();
    this.showAge();
  }

  all() {
    const entries = [...this.work.files].map(([name, content]) => [name, toBytes(content)]);
    save("blackjack.zip", zipSync(Object.fromEntries(entries)));
    this.work.wasDownloaded();
    this.showAge();
  }

  showAge() {
    const { downloadedAt, undownloadedSince } = this.work;
    const when = new Date(downloadedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    $("downloaded").textContent = downloadedAt ? `Last downloaded ${when}.` : "Not downloaded yet.";
    $("reminder").hidden = !undownloadedSince || Date.now() - undownloadedSince < REMIND_AFTER;
  }
}

function save(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
