"""The formats that have a row of a cat board on each line."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from pipeline.games.cats.board import MAX_SIZE, board_from_rows, size_of
from pipeline.games.cats.star_counts import counted_as, prefixed_as
from pipeline.reading.notation import Lines, cells_of, without_comment
from pipeline.reading.text import LineError
from pipeline.support.errors import InputError
from pipeline.support.words import counted

# Blanks and at most two cats, as in the answer that may follow a board.
ANSWER_ROW = re.compile(r"[._-]*(([^._-])([._-]+\2)?)?[._-]*")
NUMBERS = re.compile(r"[\s,;]*\d\d?([\sx×,;]+\d\d?){0,2}[\s,;]*")
# A letter, a number, a picture, a colour's name or its code.
LABEL = re.compile(r".|#?\w{1,12}( \w{1,12})?")


def _words_of(text: str) -> list[str]:
    cells = [cell.removeprefix("#") for cell in cells_of(re.sub("[|│┃]", " ", text)) if cell]
    return cells if len(cells) > 1 else [word.removeprefix("#") for word in "".join(cells).split()]


def _characters_of(text: str) -> list[str]:
    return list(re.sub(r"[\s|│┃]", "", "".join(cells_of(without_comment(text)))))


def labels_of(text: str) -> list[str]:
    """A row's squares, for a row that stands alone: its cells or words, or else its characters."""
    return words if len(words := _words_of(text)) > 2 else _characters_of(text)


def if_board(rows: Sequence[Sequence[str]]) -> str:
    """Empty if the rows are not one."""
    try:
        return board_from_rows([[label.replace(" ", "") for label in row] for row in rows])
    except InputError:
        return ""


def _grid_at(lines: Lines, skip: int = 0) -> str:
    for spelling in (_words_of, _characters_of):
        first = spelling("".join(lines.texts(skip + 1)[skip:]))
        if 1 < len(first) <= MAX_SIZE and "/" not in first and all(map(LABEL.fullmatch, first)):
            rows = [spelling(text) for text in lines.texts(skip + len(first))[skip:]]
            if board := if_board(rows):
                return board
    return ""


def grid(lines: Lines) -> list[str]:
    """n lines of n squares with n labels, and any answer that follows them."""
    if not (board := _grid_at(lines)):
        return []
    lines.take(size := size_of(board))
    answer = ["".join(_characters_of(text)) for text in lines.texts(size)]
    if [len(row) for row in answer if ANSWER_ROW.fullmatch(row)] == [size] * size:
        lines.take(size)
    return [board]


def size_line(lines: Lines) -> list[str]:
    """It takes a line above a grid that starts with the grid's size, and may count its stars."""
    header = list(takewhile(NUMBERS.fullmatch, lines.texts(6)))
    if header and (board := _grid_at(lines, len(header))):
        lines.take(int(re.findall(r"\d+", header[0])[0]) == size_of(board))
    return []


def pzpr_file(lines: Lines) -> list[str]:
    """Its name and type, then its rows, columns, stars and regions, and a grid."""
    if not lines.first.startswith("pzprv3"):
        return []
    header = list(takewhile(NUMBERS.fullmatch, lines.texts(6)[2:]))
    if len(header) < 3 or not _grid_at(lines, 2 + len(header)):
        return []
    lines.take(2 + len(header))
    (board,) = grid(lines)
    # Its second layer is the player's marks.
    lines.take(size_of(board) if re.fullmatch(r"[.#+\s]+", lines.first) else 0)
    return [counted_as(board, header[2].strip(" \t,;"))]


def prefixed_grid(lines: Lines) -> list[str]:
    """With `2:` before its first row."""
    if not (prefix := re.match(r"(\d\d?):[\s,;]*(?=[^/]+$)", lines.first)):
        return []
    first, *others = lines.peek(2 * MAX_SIZE)
    rest = Lines([first._replace(text=lines.first[prefix.end() :]), *others])
    boards = [prefixed_as(board, prefix[1]) for board in grid(rest)]
    lines.take(1 + len(others) - len(rest.peek(2 * MAX_SIZE)))
    return boards


def broken_grid(lines: Lines) -> list[str]:
    """It takes nothing, but says what is wrong if the line is a row and not a title."""
    block = lines.peek(MAX_SIZE + 1)
    rows = [labels_of(line.text) for line in block]
    if below := _grid_at(lines, 1):
        known = {label for row in rows[1 : size_of(below) + 1] for label in row}
        is_row = _are_alike(rows[0], rows[1], len(known)) and len(set(rows[0]) - known) < 2
    else:
        last = labels_of(lines.last.text)
        is_extra = len(last) == len(rows[0]) >= len({*last, *rows[0]}) and len(last) > 2
        is_row = is_extra or any(_are_alike(rows[0], row, len(row)) for row in rows[1:2])
    if not is_row:
        return []
    rows = list(takewhile(lambda row: abs(len(row) - len(rows[0])) <= 2, rows))
    size = Counter(map(len, rows)).most_common(1)[0][0]
    for number, (line, row) in enumerate(zip(block, rows[:size], strict=False), start=1):
        if len(row) != size:
            cause = f"row {number} has {counted(len(row), 'square')}, expected {size}"
            raise LineError(line.number, cause)
    if len(rows) < size or below:
        raise InputError(f"the grid here is {size} squares wide, but its rows number {len(rows)}")
    return [board_from_rows(rows[:size])]


def _are_alike(row: list[str], other: list[str], labels: int) -> bool:
    """Whether, but for one slip, the two could be rows of a board with so many labels."""
    is_words = any(len(label) > 2 for label in row)
    has_few_labels = len({*row, *other}) <= labels + (not is_words)
    return len(row) > 2 + is_words and abs(len(row) - len(other)) <= 1 and has_few_labels
