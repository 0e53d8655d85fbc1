// Everything that is saved, as one file and back again. Loaded only when it is asked for.

import { isDate } from "../support/calendar.js";
import { isIndexList, isObject } from "../support/checks.js";
import { bestOf, isResult } from "./outcomes.js";
import { placeOf } from "./places.js";
import { continues, hasPlayed, isSave, isUnderWay } from "./rounds.js";
import { areSettings } from "./settings.js";
import { entryText, SAVE_VERSION } from "./storage.js";

/** @import { Result } from "./outcomes.js" */
/** @import { Rules, Save } from "./rounds.js" */
/** @import { Store } from "./storage.js" */
/**
 * How an entry is checked, and how it joins one that is here already.
 * @typedef {{isSound: (value: any) => boolean, merge: (here: any, imported: any) => any}} Kind
 */
/**
 * By name, each game's saves.js: its rules, and the kinds of any entries of its own, by key.
 * @typedef {Record<string, {rules: Rules<any, any, any>, entries?: Record<string, Kind>}>} Games
 */

const FORMAT = "purrzle-saves";

export class BackupError extends Error {}

/** @param {string} key @param {Games} games @returns {Kind | null} */
function kindOf(key, games) {
  const { game, deck, id } = placeOf(key);
  const isPlace =
    /^\w+:\w+:[\w-]+:[\w-]+$/.test(key) &&
    Object.hasOwn(games, game) &&
    (deck !== "daily" || isDate(id));
  if (key === "settings") return { isSound: areSettings, merge: (_, imported) => imported };
  for (const { entries = {} } of Object.values(games)) {
    if (Object.hasOwn(entries, key)) return entries[key];
  }
  if (/^dealt:\w+:[\w-]+$/.test(key))
    return { isSound: isIndexList, merge: (a, b) => [...new Set([...a, ...b])] };
  if (isPlace && key.startsWith("result:")) return { isSound: isResult, merge: mergeResults };
  if (!isPlace || !key.startsWith("round:")) return null;
  return { isSound: (save) => isSave(save, games[game].rules), merge: mergeRounds };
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

/** @param {Store} store @param {Games} games */
export function exportSaves(store, games) {
  /** @type {Record<string, unknown>} */
  const entries = {};
  for (const key of store.keys()) {
    const kind = kindOf(key, games);
    const value = kind && store.read(key, kind.isSound);
    if (value !== null) entries[key] = value;
  }
  // What could not be read goes along as it is, in case someone can mend it.
  const others = store.keys().filter((key) => !(key in entries));
  const unread = Object.fromEntries(others.map((key) => [key, store.readText(key)]));
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, entries, unread });
}

/**
 * Add a file's entries to what is here: all of them, or none.
 * @param {Store} store @param {Games} games @param {string} text
 * @returns {number} its unfinished games whose places were taken
 */
export function importSaves(store, games, text) {
  const changes = checkedEntries(text, games).map(({ key, value, kind }) => {
    const here = store.read(key, kind.isSound);
    const merged = here === null ? value : kind.merge(here, value);
    const isLeftOut =
      key.startsWith("round:") && isUnderWay(value) && isTaken(merged) && !continues(merged, value);
    return { key, before: store.readText(key), after: entryText(merged), isLeftOut };
  });
  if (changes.every(({ key, after }) => store.writeText(key, after))) {
    return changes.filter(({ isLeftOut }) => isLeftOut).length;
  }
  // Removing first makes room for what was there.
  for (const { key } of changes) store.writeText(key, null);
  for (const { key, before } of changes) store.writeText(key, before);
  throw new BackupError("This browser’s storage is blocked or full.");
}

/** @param {string} text @param {Games} games */
function checkedEntries(text, games) {
  const file = attempt(() => JSON.parse(text));
  if (file?.format === FORMAT && file.version > SAVE_VERSION) {
    throw new BackupError("That file is from a newer version of this site. Reload, and try again.");
  }
  if (file?.format !== FORMAT || file.version !== SAVE_VERSION || !isObject(file.entries)) {
    throw new BackupError("That is not a file of saves from this site.");
  }
  return Object.entries(file.entries).map(([key, value]) => {
    const kind = kindOf(key, games);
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
