// What reading a pasted board shares between the games.

const LONGEST_TEXT = 20_000;
const COMMENT = /^\s*(#|\/\/|```).*| #(?!\d).*/;
// A word beside a space or punctuation, in a line with nothing like a whole board.
const TITLE = /^(?!.*(\S{16}|\/)).*(\p{Lu}\p{Ll}{2,}[\s:,\]]|[\s[]\p{Lu}\p{Ll}{2})/u;

/** Its message is a sentence for the player. */
export class ReadingError extends Error {}

/** The lines that hold something, less comments and titles above. Tabs stay: they may stand for blanks. @param {string} text */
export function linesOf(text) {
  if (text.length > LONGEST_TEXT) throw new ReadingError("That is far too long to be one board.");
  // One of this site's own links holds its board in the address.
  const linked = text.match(/^\s*https?:\S*[?&]board=([^&#\s]*)/)?.[1].replace(/%2F/gi, "/");
  const lines = (linked ?? text)
    .split(/[\r\n]+/)
    .map((line) => line.replace(COMMENT, "").replace(/^[^\S\t]+|[^\S\t]+$/g, ""))
    .filter((line) => /\S|\t{8}/.test(line));
  const start = lines.findIndex((line) => !TITLE.test(line));
  return lines.slice(Math.max(0, start));
}
