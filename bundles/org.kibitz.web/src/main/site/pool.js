// Shares requests among Web Workers, which start when they are needed.

/** Most abandoned requests end sooner than a new worker would start, so they get this long. */
const GRACE_MILLIS = 250;

export class Pool {
  constructor(size) {
    this.size = size;
    this.idle = [];
    this.waiting = [];
    this.busy = 0;
  }

  /** Calls a function of the engine. Aborting the signal rejects at once and stops the work. */
  call(name, args, { signal = undefined, onProgress = undefined } = {}) {
    return new Promise((resolve, reject) => {
      this.waiting.push({ name, args, signal, onProgress, resolve, reject });
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
      this.dispatch();
    });
  }

  dispatch() {
    while (this.busy < this.size && this.waiting.length > 0) {
      const request = this.waiting.shift();
      if (!request.signal?.aborted) {
        this.run(request);
      }
    }
  }

  run({ name, args, signal, onProgress, resolve, reject }) {
    const worker =
      this.idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    let timer = 0;
    const abandon = () => {
      timer = setTimeout(() => release(false), GRACE_MILLIS);
    };
    const release = (reusable) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
      worker.onmessage = null;
      worker.onerror = null;
      if (reusable) {
        this.idle.push(worker);
      } else {
        worker.terminate();
      }
      this.busy--;
      this.dispatch();
    };
    worker.onmessage = ({ data }) => {
      if ("progress" in data) {
        onProgress(data.progress);
        return;
      }
      release(true);
      if ("error" in data) {
        reject(new Error(data.error));
      } else {
        resolve(data.result);
      }
    };
    worker.onerror = (event) => {
      release(false);
      reject(new Error(event.message || "The solver's script could not be loaded."));
    };
    signal?.addEventListener("abort", abandon, { once: true });
    this.busy++;
    worker.postMessage({ name, args, reports: Boolean(onProgress) });
  }
}

/** Each worker may take 64 MB, which bounds how many a phone can bear. */
const MAX_SOLVERS = 4;

/** At least two, so that a hard table does not hold up the play. */
export const solvers = new Pool(Math.max(2, Math.min(MAX_SOLVERS, navigator.hardwareConcurrency)));
