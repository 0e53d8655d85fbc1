// What reading a pasted board shares between the games.

const LONGEST_TEXT = 20_000;

/** Its message is a sentence for the player. */
export class ReadingError extends Error {}

/** The lines that hold something, without the spaces around them. @param {string} text */
export function linesOf(text) {
  if (text.length > LONGEST_TEXT) throw new ReadingError("That is far too long to be one board.");
  // One of this site's own links holds its board in the address.
  const linked = text.match(/^\s*https?:\S*[?&]board=([^&#\s]*)/)?.[1].replace(/%2F/gi, "/");
  return (linked ?? text)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}
