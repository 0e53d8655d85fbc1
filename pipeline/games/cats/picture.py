"""A board for the terminal: coloured where it can be, and readable where it cannot."""

from collections.abc import Collection
from string import ascii_uppercase

from rich.text import Text

# From the 256-colour palette, all light enough for black letters.
BACKGROUNDS = (228, 111, 210, 114, 141, 215, 252, 218, 73, 137, 191, 153, 174, 187, 146, 108)


def draw_board(board: str, cats: Collection[int], marked: Collection[int] = ()) -> list[Text]:
    """A cat is a letter in square brackets, or in angle brackets if it is marked."""
    rows = board.split("/")
    lines = []
    for number, row in enumerate(rows):
        line = Text()
        for square, letter in enumerate(row, start=number * len(rows)):
            colour = BACKGROUNDS[ascii_uppercase.index(letter) % len(BACKGROUNDS)]
            ends = "  " if square not in cats else "<>" if square in marked else "[]"
            shown = letter if square in cats else letter.lower()
            weight = "bold color(16)" if square in cats else "color(240)"
            line.append(f"{ends[0]}{shown}{ends[1]}", f"{weight} on color({colour})")
        lines.append(line)
    return lines
