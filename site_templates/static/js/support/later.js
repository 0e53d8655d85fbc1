// What is not needed to start playing is loaded once the player is busy with the board.

const IDLE_MILLISECONDS = 2500;

export class LoadError extends Error {}

/** @template Module @param {Promise<Module>} module */
export const loaded = (module) => module.catch(() => Promise.reject(new LoadError()));

/**
 * @template Module
 * @param {() => Promise<Module>} load @returns {() => Promise<Module>} which hurries it up
 */
export function later(load) {
  const get = () => loaded(load());
  // Well ahead of need, because the connection may be gone by the end of the game.
  const prepare = () => get().catch(() => {});
  setTimeout(prepare, IDLE_MILLISECONDS);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, prepare, { once: true });
  return get;
}

/** Awaited between pieces of work, it lets the browser answer a tap. Not every browser can. */
export const giveWay = async () => Reflect.get(globalThis, "scheduler")?.yield?.();
