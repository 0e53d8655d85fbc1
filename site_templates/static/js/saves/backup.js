// Everything that is saved, as one file and back again. Loaded only when it is asked for.

import { HELPS_KEY, isBalance } from "../cats/helps.js";
import { rules as cats } from "../cats/state.js";
import { isDealtList } from "../play/dealer.js";
import { rules as sudoku } from "../sudoku/state.js";
import { isDate } from "../support/calendar.js";
import { isObject } from "../support/checks.js";
import { rules as trap } from "../trap/state.js";
import { placeOf } from "./places.js";
import { bestOf, isResult } from "./results.js";
import { continues, hasPlayed, isSave, isUnderWay } from "./rounds.js";
import { areSettings } from "./settings.js";
import { entryText, keys, read, readText, SAVE_VERSION, writeText } from "./storage.js";

/** @import { Result } from "./results.js" */
/** @import { Rules, Save } from "./rounds.js" */
/** @typedef {{isSound: (value: any) => boolean, merge: (here: any, imported: any) => any}} Kind */

const FORMAT = "purrzle-saves";
/** @type {Record<string, Rules<any, any, any>>} */
const RULES = { cats, sudoku, trap };

export class BackupError extends Error {}

/** How an entry is checked, and how it joins one that is here already. @param {string} key @returns {Kind | null} */
function kindOf(key) {
  const { game, deck, id } = placeOf(key);
  const isPlace =
    /^\w+:\w+:[\w-]+:[\w-]+$/.test(key) &&
    Object.hasOwn(RULES, game) &&
    (deck !== "daily" || isDate(id));
  if (key === "settings") return { isSound: areSettings, merge: (_, imported) => imported };
  if (key === HELPS_KEY) return { isSound: isBalance, merge: Math.min };
  if (/^dealt:\w+:[\w-]+$/.test(key))
    return { isSound: isDealtList, merge: (a, b) => [...new Set([...a, ...b])] };
  if (isPlace && key.startsWith("result:")) return { isSound: isResult, merge: mergeResults };
  if (!isPlace || !key.startsWith("round:")) return null;
  return { isSound: (save) => isSave(save, RULES[game]), merge: mergeRounds };
}

/**
 * A game under way here is never replaced by a different one: the file still holds that.
 * @param {Save<unknown, unknown>} here @param {Save<unknown, unknown>} imported
 */
function mergeRounds(here, imported) {
  if (continues(here, imported) && here.moves.length) return here;
  if (continues(imported, here)) return imported;
  if (isTaken(here)) return here;
  const isOtherPuzzle = JSON.stringify(here.puzzle) !== JSON.stringify(imported.puzzle);
  if (isOtherPuzzle && isUnderWay(imported)) return imported;
  return hasPlayed(here.moves) && here.savedAt > imported.savedAt ? here : imported;
}

/** @param {Save<unknown, unknown>} save */
const isTaken = (save) => isUnderWay(save.beforeRestart ?? save);

/** @param {Result} here @param {Result} imported @returns {Result} */
function mergeResults(here, imported) {
  const [{ first }, later] =
    here.first.on <= imported.first.on ? [here, imported] : [imported, here];
  const isSameTry = JSON.stringify(first) === JSON.stringify(later.first);
  return {
    first,
    replay: bestOf([here.replay, imported.replay, isSameTry ? undefined : later.first]),
  };
}

export function exportSaves() {
  /** @type {Record<string, unknown>} */
  const entries = {};
  for (const key of keys()) {
    const kind = kindOf(key);
    const value = kind && read(key, kind.isSound);
    if (value !== null) entries[key] = value;
  }
  // What could not be read goes along as it is, in case someone can mend it.
  const others = keys().filter((key) => !(key in entries));
  const unread = Object.fromEntries(others.map((key) => [key, readText(key)]));
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, entries, unread });
}

/**
 * Add a file's entries to what is here: all of them, or none.
 * @param {string} text @returns {number} its unfinished games whose places were taken
 */
export function importSaves(text) {
  const changes = checkedEntries(text).map(({ key, value, kind }) => {
    const here = read(key, kind.isSound);
    const merged = here === null ? value : kind.merge(here, value);
    const isLeftOut =
      key.startsWith("round:") && isUnderWay(value) && isTaken(merged) && !continues(merged, value);
    return { key, before: readText(key), after: entryText(merged), isLeftOut };
  });
  if (changes.every(({ key, after }) => writeText(key, after))) {
    return changes.filter(({ isLeftOut }) => isLeftOut).length;
  }
  // Removing first makes room for what was there.
  for (const { key } of changes) writeText(key, null);
  for (const { key, before } of changes) writeText(key, before);
  throw new BackupError("This browser’s storage is blocked or full.");
}

/** @param {string} text */
function checkedEntries(text) {
  const file = attempt(() => JSON.parse(text));
  if (file?.format === FORMAT && file.version > SAVE_VERSION) {
    throw new BackupError("That file is from a newer version of this site. Reload, and try again.");
  }
  if (file?.format !== FORMAT || file.version !== SAVE_VERSION || !isObject(file.entries)) {
    throw new BackupError("That is not a file of saves from this site.");
  }
  return Object.entries(file.entries).map(([key, value]) => {
    const kind = kindOf(key);
    if (!kind || !attempt(() => kind.isSound(value)))
      throw new BackupError("That file is damaged.");
    return { key, value, kind };
  });
}

/** @param {() => any} work */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
