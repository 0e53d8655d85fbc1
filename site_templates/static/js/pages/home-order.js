// What the home page leads with: the game under way, or else the dailies that are this player's habit.

/**
 * @typedef {object} Daily
 * @property {boolean} isOpen today's has not been finished
 * @property {number} begunAt when today's was last played, if it is under way, or else 0
 * @property {string[]} dates on which it has been finished
 */
/** A round under way that is not one of today's dailies. @typedef {{savedAt: number}} Round */

/** So many cards fit a small phone's first screen, and the site's first few are always among them. */
const [FIRST_SCREEN, ALWAYS_SHOWN] = [6, 3];
/** Counted in days played, so that a holiday breaks no habit. */
const RECENT_DAYS = 14;
const ABANDONED_AFTER_MILLISECONDS = 3 * 86_400_000;

/**
 * The most played first. One that was only tried is no habit.
 * @template {Daily} One @param {One[]} dailies
 */
function usualOf(dailies) {
  const recent = [...new Set(dailies.flatMap(({ dates }) => dates))].sort().slice(-RECENT_DAYS);
  const counts = dailies.map((daily) => ({
    daily,
    days: daily.dates.filter((date) => date >= recent[0]).length,
  }));
  const most = Math.max(...counts.map(({ days }) => days));
  return counts
    .filter(({ days }) => days > most / 3)
    .sort((a, b) => b.days - a.days)
    .map(({ daily }) => daily);
}

/** Whether it comes before today's dailies. @param {Round} round @param {Daily[]} dailies @param {number} now */
export function roundLeads({ savedAt }, dailies, now) {
  const isAbandoned = now - savedAt > ABANDONED_AFTER_MILLISECONDS;
  const hasHabitLeft = usualOf(dailies).some(({ isOpen }) => isOpen);
  return dailies.every(({ begunAt }) => begunAt < savedAt) && !(isAbandoned && hasHabitLeft);
}

/**
 * @template {Daily} One
 * @param {One[]} dailies in the site's order
 * @param {boolean} isBelowLead something else leads, and takes a row of the first screen
 */
export function inOrder(dailies, isBelowLead) {
  const [usual, shown] = [usualOf(dailies), dailies.slice(0, ALWAYS_SHOWN)];
  const begun = dailies.filter(({ begunAt }) => begunAt).sort((a, b) => b.begunAt - a.begunAt);
  const due = [...new Set([...begun, ...usual])].filter(({ isOpen }) => isOpen);
  const next = due.length ? due : dailies.filter(({ isOpen }) => isOpen).slice(0, 1);
  const room = isBelowLead ? 0 : FIRST_SCREEN - ALWAYS_SHOWN;
  const crowdedOut = next.filter((daily) => !shown.includes(daily)).slice(room);
  const leading = next.filter((daily) => !crowdedOut.includes(daily));
  return [...new Set([...leading, ...shown, ...crowdedOut, ...usual, ...dailies])];
}
