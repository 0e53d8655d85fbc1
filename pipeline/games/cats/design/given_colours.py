"""The colours that a setter means a special to have, wherever they have been said."""

import re
from collections.abc import Iterable, Mapping
from string import ascii_uppercase

from pipeline.games.cats.board import grid_of, size_of, write_board
from pipeline.games.cats.design.pictures import BOLD, CALM, COLOURS, Picture
from pipeline.games.cats.design.shapes import shapes_in
from pipeline.games.cats.formats import LINKED_BOARD
from pipeline.games.rows import Row
from pipeline.support.console import warn
from pipeline.support.errors import InputError

# A colour's name by region's letter. The regions that it leaves out are the ground.
Painting = dict[str, str]

EXAMPLE = "A=green,B=brown"
PAIR = re.compile(r"""["']?(\w)["']?\s*[=:]\s*["']?(\w+)["']?""")
DRAWN = re.compile(r"[?&;]drawn=([A-Z]*)")


def look_of(
    board: str, flag: str, fields: Mapping[str, str], known: Row | None, pictures: Iterable[Picture]
) -> Row:
    board, column = grid_of(board), fields.get("colours", "")
    painting = (
        _from_pairs("--colours", flag, board)
        or _from_column(column, board)
        or _from_link(" ".join(fields.values()), board)
        or (known and _by_letter(known.get("colours", []), board))
        or _from_picture(pictures, board)
    )
    if not painting:
        if column.strip():
            warn(f"the colours column was not used, as it names no regions. Write {EXAMPLE}.")
        return {}
    # A letter that the board skips must not count as ground.
    spare = CALM if set(board) - {"/", *painting} else COLOURS[0]
    colours = [painting.get(letter, spare) for letter in _letters_up_to(board)]
    style = known["style"] if known and known["colours"] == colours else "picture"
    return {"colours": colours, "style": style}


def _from_pairs(source: str, text: str, board: str) -> Painting:
    if PAIR.sub("", text).strip(" ,;{}"):
        raise InputError(f"{source} is {text[:60]!r}, but it should be such as {EXAMPLE}.")
    painting = {letter.upper(): name for letter, name in PAIR.findall(text)}
    if strangers := painting.keys() - set(board):
        raise InputError(f"{source} names region {min(strangers)}, which {board} does not have.")
    return _checked(source, painting)


def _from_column(text: str, board: str) -> Painting:
    """Pairs, or as a bank has them: a name, or nothing, for each region in turn."""
    if PAIR.search(text):
        return _from_pairs("The colours column", text, board)
    names = re.split(r"\s*[,;]\s*| ", text)
    # A table may have lost the spaces at either end, and with them the count of blank names.
    readings = [_letters_up_to(board), *([sorted(set(board) - {"/"})] if "," in text else [])]
    letters = next((letters for letters in readings if len(letters) == len(names)), [])
    painting = {one: name for one, name in zip(letters, names, strict=False) if one in board}
    return _checked("The colours column", painting)


def _letters_up_to(board: str) -> list[str]:
    """Those by which a bank lists its colours. A setter's board may skip some."""
    return list(ascii_uppercase[: ascii_uppercase.index(max(board)) + 1])


def _from_link(text: str, board: str) -> Painting:
    """The editor's letters are its colours. Any other board's link has them in order."""
    drawn = DRAWN.search(text)
    is_painted = LINKED_BOARD.search(text) and board != write_board(board.replace("/", ""))
    letters = set(drawn[1] if drawn else board if is_painted else "") & set(board) - {"/"}
    painting = {one: COLOURS[ascii_uppercase.index(one) % len(COLOURS)] for one in letters}
    return painting if len(set(painting.values())) == len(painting) else {}


def _from_picture(pictures: Iterable[Picture], board: str) -> Painting:
    """As when `design` has finished a picture's grid. The operator's come last, and win."""
    letters = {shape: letter for letter, shape in shapes_in(board.split("/")).items()}
    painting: Painting = {}
    for picture in (one for one in pictures if one.size <= size_of(board)):
        parts = picture.parts_on(size_of(board))
        if all(shape in letters for shape in parts.values()):
            painting = {letters[shape]: name for name, shape in parts.items()}
    return painting


def _by_letter(colours: list[str], board: str) -> Painting:
    pairs = zip(ascii_uppercase, colours, strict=False)
    return {letter: name for letter, name in pairs if name and letter in board}


def _checked(source: str, typed: Painting) -> Painting:
    painting = {one: name.lower().replace("gray", "grey") for one, name in typed.items() if name}
    names = [name for name in painting.values() if name != BOLD]
    if unknown := [name for name in names if name not in COLOURS]:
        raise InputError(f"{source} has {unknown[0][:20]!r}; choose from {', '.join(COLOURS)}.")
    if len(set(names)) < len(names):
        raise InputError(f"{source} uses a colour twice, and hints name each region by its own.")
    return painting
