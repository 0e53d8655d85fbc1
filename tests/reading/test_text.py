import pytest

from pipeline.reading.text import read_lines
from tests.reading.board_texts import CATS, SUDOKU, TRAP, boxed, grid

EMOJI = grid(["🟥🟥🟩🟩", "🟥🟦🟦🟩", "🟥🟦🟨🟩", "🟦🟦🟨🟨"])
BODIES = [CATS, SUDOKU, TRAP, boxed(SUDOKU), "seed = 5", "." * 5000 + "\né"]
TITLES = ["", "é", "Annas Rätsel – “März”\n", "# Кошки\n", "# ねこ、パズル\n", "€ ½ ×\n"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def read(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    return [line.text for line in read_lines(tmp_path / "file")]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_every_documented_encoding_reads_back_exactly(tmp_path, encoding):
    # With no byte-order mark, UTF-16 shows only in text that is mostly Latin.
    bodies = BODIES if encoding.startswith("utf-16-") else [*BODIES, EMOJI]
    for text in (title + body + end for title in TITLES for body in bodies for end in ("", "\n")):
        content = text.encode(encoding, errors="replace")
        assert read(tmp_path, content) == content.decode(encoding).splitlines(), text


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis"])
def test_a_title_in_another_encoding_does_not_spoil_the_board(tmp_path, encoding):
    for body in (CATS, SUDOKU, TRAP, f"{TRAP} "):
        assert read(tmp_path, f"Кошки, Ёж…\n{body}".encode(encoding))[1:] == [body]
