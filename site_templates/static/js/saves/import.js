// Adds a file of saves to those that are here. Loaded only when it is asked for.

import { isDate } from "../support/calendar.js";
import { isIndexList, isObject } from "../support/checks.js";
import { sentences, t } from "../support/words.js";
import { FORMAT } from "./export.js";
import { isOvertaken, isTaken, mergedResult, mergedRound } from "./merge.js";
import { isResult } from "./outcomes.js";
import { isDated, placeOf } from "./places.js";
import { continues, isSave, isUnderWay } from "./rounds.js";
import { areSettings } from "./settings.js";
import { entryText, SAVE_VERSION } from "./storage.js";

/** @import { Side } from "./merge.js" */
/** @import { Place } from "./places.js" */
/** @import { Rules } from "./rounds.js" */
/** @import { Store } from "./storage.js" */
/**
 * How an entry is checked, and what it becomes. `merge` gets both values, if both sides have one.
 * @typedef {{isSound: (value: any) => boolean, merge?: (here: any, imported: any) => any}} Kind
 */
/**
 * What a game's saves.js offers.
 * @typedef {object} GameSaves
 * @property {Rules<any, any, any>} rules
 * @property {Record<string, Kind>} [entries] the kinds of any entries of its own, by key
 * @property {(place: Place, puzzle: any) => Place} [resultPlace] where a round's win is recorded,
 *   if not at its own place
 */
/** @typedef {Record<string, GameSaves>} Games */

// Far more than a browser's storage holds.
const LARGEST_FILE_BYTES = 20_000_000;

class ImportError extends Error {}

/** @param {Store} store @param {Games} games @param {Blob} file */
export async function importFile(store, games, file) {
  try {
    const text = file.size > LARGEST_FILE_BYTES ? "" : await file.text();
    const count = importSaves(store, games, text);
    const leftOut = t(
      {
        one: "Imported, except for {count} unfinished game. We kept what you are playing here.",
        other: "Imported, except for {count} unfinished games. We kept what you are playing here.",
      },
      { count },
    );
    const joined = t("Imported, and added to the saves you already had.");
    return { isImported: true, message: count ? leftOut : joined };
  } catch (error) {
    const cause = error instanceof ImportError ? error.message : t("That file could not be read.");
    return { isImported: false, message: sentences(cause, t("Nothing was changed.")) };
  }
}

/** @param {string} key @param {Games} games @returns {Kind | null} */
export function kindOf(key, games) {
  const { game, deck, id } = placeOf(key);
  const isPlace = /^\w+:\w+:[\w-]+:[\w-]+$/.test(key) && (!isDated(deck) || isDate(id));
  if (key === "settings") return { isSound: areSettings, merge: (_, imported) => imported };
  for (const { entries = {} } of Object.values(games)) {
    if (Object.hasOwn(entries, key)) return entries[key];
  }
  // What a game that the site has dropped left behind is kept, for the day that it returns.
  if (/^\w+:\w+$/.test(key) && !key.startsWith("damaged:") && !Object.hasOwn(games, game))
    return { isSound: () => true, merge: (here) => here };
  if (/^dealt:\w+:[\w-]+$/.test(key))
    return { isSound: isIndexList, merge: (a, b) => [...new Set([...a, ...b])] };
  if (isPlace && key.startsWith("result:")) return { isSound: isResult };
  if (!isPlace || !key.startsWith("round:")) return null;
  return { isSound: (save) => isSave(save, games[game]?.rules) };
}

/**
 * Add a file's entries to what is here: all of them, or none.
 * @param {Store} store @param {Games} games @param {string} text
 * @returns {number} its unfinished games whose places were taken
 */
export function importSaves(store, games, text) {
  const entries = checkedEntries(text, games);
  const held = new Map(
    store.keys().map((key) => {
      const kind = kindOf(key, games);
      return [key, kind && store.read(key, kind.isSound)];
    }),
  );
  /** @type {Side[]} */
  const [here, file] = [held, entries].map((side) => (key) => side.get(key) ?? null);
  const overtaken = store.keys("round:").filter((key) => isOvertaken(key, here, file, games));
  let leftOut = 0;

  /** @param {string} key */
  function merged(key) {
    if (key.startsWith("result:")) return mergedResult(key, here, file);
    if (!key.startsWith("round:")) {
      return here(key) === null ? file(key) : kindOf(key, games)?.merge?.(here(key), file(key));
    }
    const round = mergedRound(key, here, file, games);
    const isWanted = isUnderWay(file(key)) && !isOvertaken(key, file, here, games);
    if (isWanted && round && isTaken(round) && !continues(round, file(key))) leftOut++;
    return round;
  }

  const changes = [...new Set([...entries.keys(), ...overtaken])].map((key) => {
    const value = merged(key);
    return { key, before: store.readText(key), after: value === null ? null : entryText(value) };
  });
  if (changes.every(({ key, after }) => store.writeText(key, after))) return leftOut;
  // Removing first makes room for what was there.
  for (const { key } of changes) store.remove(key);
  for (const { key, before } of changes) store.writeText(key, before);
  throw new ImportError(t("This browser’s storage is blocked or full."));
}

/** @param {string} text @param {Games} games @returns {Map<string, unknown>} */
function checkedEntries(text, games) {
  const file = attempt(() => JSON.parse(text));
  if (file?.format === FORMAT && file.version > SAVE_VERSION) {
    throw new ImportError(
      t("That file is from a newer version of this site. Reload, and try again."),
    );
  }
  if (file?.format !== FORMAT || file.version !== SAVE_VERSION || !isObject(file.entries)) {
    throw new ImportError(t("That is not a save file from this site."));
  }
  const entries = Object.entries(file.entries);
  if (!entries.every(([key, value]) => attempt(() => kindOf(key, games)?.isSound(value)))) {
    throw new ImportError(t("That file is damaged."));
  }
  return new Map(entries);
}

/** @param {() => any} work */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
