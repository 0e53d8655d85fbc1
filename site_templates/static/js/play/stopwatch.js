export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  get milliseconds() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set milliseconds(elapsed) {
    this.#banked = elapsed;
    if (this.#since !== null) this.#since = performance.now();
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#banked = this.milliseconds;
    this.#since = isRunning ? performance.now() : null;
  }
}

/** A best or a typical time, of which there may be none yet. @param {number | undefined} seconds */
export const formatFigure = (seconds) =>
  seconds === undefined ? "–" : formatTime(Math.round(seconds));

/** Such as 0:07, 12:34 or 1:02:03. @param {number} seconds */
export function formatTime(seconds) {
  const two = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${lead}:${two(seconds)}`;
}
