// What export and import need to know about this game.

import { HELPS_KEY, isBalance } from "./helps.js";

export { rules } from "./state.js";

export const entries = { [HELPS_KEY]: { isSound: isBalance, merge: Math.min } };

/** Free play keeps a round with hearts beside the one without. @param {import("../saves/places.js").Place} place */
export const resultPlace = (place) => ({ ...place, id: place.id.replace(/-hearts$/, "") });
