"""A cat board as a drawing."""

from collections.abc import Sequence

from pipeline.games import drawing
from pipeline.games.cats.addresses import has_split_region
from pipeline.games.cats.board import letters_of, size_of
from pipeline.games.cats.colours import look_on_site
from pipeline.games.drawing import CELL, SHADE, Drawing, Ink, Marks, corner
from pipeline.games.rows import Row


def draw_cats(row: Row, ink: Ink, marks: Marks) -> Drawing:
    board, size = row["board"], size_of(row["board"])
    letters = letters_of(board)
    fills = look_on_site(board, row.get("colours", []), ink.palette).fills if ink.palette else {}
    ground = [
        drawing.filled((at for at, one in enumerate(letters) if one == letter), size, fill)
        for letter, fill in fills.items()
    ]
    answered = (int(cat) for cat in row.get("solution") or () if cat in marks.answered)
    cats = sorted({*row.get("starters", ()), *answered})
    # Where colours do not tell, only letters can show that two pieces are one region.
    has_letters = has_split_region(board) and len(set(fills.values())) < size
    on_top = [
        drawing.borders(_region_borders(letters, size), size, ink),
        *(_letter(one, at, size, ink) for at, one in enumerate(letters) if has_letters),
        drawing.crosses(marks.crossed, size, ink),
        *(drawing.piece(*corner(cat, size), ink) for cat in cats),
    ]
    shade = drawing.filled(marks.shaded, size, SHADE)
    return drawing.square_board(size, [*ground, shade], on_top, ink)


def _region_borders(letters: Sequence[str], size: int) -> str:
    path = []
    for at, letter in enumerate(letters):
        x, y = corner(at, size)
        if x and letter != letters[at - 1]:
            path.append(f"M{x} {y}v{CELL}")
        if y and letter != letters[at - size]:
            path.append(f"M{x} {y}h{CELL}")
    return "".join(path)


def _letter(letter: str, square: int, size: int, ink: Ink) -> str:
    x, y = corner(square, size)
    return drawing.lettered(letter, x + 8.5, y + 9, 10, ink.colour("board-ink"))
