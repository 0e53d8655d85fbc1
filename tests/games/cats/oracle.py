"""The rules of Cat Sudoku written plainly, sharing no code with the pipeline."""

from hypothesis import strategies as st

from pipeline.games.cats.board import write_board
from pipeline.games.cats.generator import generate_board


def all_solutions(board):
    rows = board.split("/")
    size = len(rows)

    def extend(columns):
        if len(columns) == size:
            yield [row * size + column for row, column in enumerate(columns)]
            return
        taken = {rows[row][column] for row, column in enumerate(columns)}
        for column in range(size):
            touches = columns and abs(columns[-1] - column) == 1
            if column not in columns and not touches and rows[len(columns)][column] not in taken:
                yield from extend([*columns, column])

    return list(extend([]))


@st.composite
def boards(draw):
    """Generated boards with a few squares repainted, which gives none, one or several solutions."""
    size = draw(st.integers(4, 8))
    squares = list(generate_board(size, draw(st.integers(0, 2**32)))[0].replace("/", ""))
    places = st.integers(0, size * size - 1)
    for square, source in draw(st.lists(st.tuples(places, places), max_size=6)):
        if squares.count(squares[square]) > 1:
            squares[square] = squares[source]
    return write_board(squares)
