// All languages share the boards, which name a picture as its bank does.
import { loadWords } from "../play/decks.js";

/** @returns {Promise<Map<string, string>>} */
const load = async () => new Map(await loadWords("cats/pictures").catch(() => []));

// Asked for now, because the connection may be gone by the end of the game.
load();

/** @param {string} name */
export const pictureName = async (name) => (await load()).get(name) ?? name;
