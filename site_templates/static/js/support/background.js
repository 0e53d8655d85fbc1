// Long work runs in a worker, under a time limit, so that nothing can freeze the page.

export class Background {
  /** @type {Worker | null} */
  #idle = null;

  /** @param {URL} script a module that answers each message with one message */
  constructor(script) {
    this.script = script;
  }

  /** Start the worker ahead of need, so that loading it is not counted against a limit. */
  prepare() {
    try {
      this.#idle ??= new Worker(this.script, { type: "module" });
      this.#idle.onerror = () => {
        this.#idle = null;
      };
    } catch {
      // There are no workers here, and `ask` will say so.
    }
  }

  /**
   * Resolves to null if the time runs out, or if there is no worker.
   * @param {unknown} question @param {number} milliseconds @returns {Promise<any>}
   */
  ask(question, milliseconds) {
    this.prepare();
    const worker = this.#idle;
    if (!worker) return Promise.resolve(null);
    this.#idle = null;
    return new Promise((resolve) => {
      const giveUp = () => {
        worker.terminate();
        resolve(null);
      };
      const timer = setTimeout(giveUp, milliseconds);
      worker.onerror = giveUp;
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        this.#idle?.terminate();
        this.#idle = worker;
        resolve(data);
      };
      worker.postMessage(question);
    });
  }
}
