import re
from pathlib import Path
from struct import pack
from zipfile import ZipFile

import pytest

from pipeline.games import load_game
from pipeline.reading.boards import open_boards
from pipeline.support.errors import InputError
from tests.reading.board_texts import CATS, SUDOKU, boards_in

FOLDER = Path(__file__).with_name("workbooks")


@pytest.mark.parametrize(
    ("kind", "cell"),
    [("xlsx", "Z1048576"), ("ods", "Z1048576"), ("xls", "IV65536"), ("xlsb", "AA900000")],
)
def test_a_far_cell_is_named_before_any_sheet_is_filled_in(kind, cell, monkeypatch, tmp_path):
    monkeypatch.delattr("pipeline.reading.binary_tables.CalamineWorkbook")
    with ZipFile(tmp_path / "far-cell.xlsb", "w") as archive:
        archive.writestr(
            "xl/worksheets/sheet1.bin", b"\x94\x01\x10" + pack("<4I", 0, 899_999, 0, 26)
        )
    with pytest.raises(InputError, match=f"a sheet reaches as far as {cell},"):
        boards_in("cats", (tmp_path if kind == "xlsb" else FOLDER) / f"far-cell.{kind}")


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_hidden_sheet_is_left_out_and_named(kind, capsys):
    """The first two also have far cells that hold nothing, as formatting leaves them."""
    assert boards_in("cats", FOLDER / f"hidden-sheet.{kind}") == [CATS]
    assert f"skipped 1 hidden sheet in hidden-sheet.{kind}: 'Old'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "said"), [("game-in-progress", "as a game in progress"), ("long-gap", "line 100000")]
)
def test_what_follows_a_sudoku_is_passed_over_and_named(name, said, capsys):
    assert boards_in("sudoku", FOLDER / f"{name}.xlsx") == [SUDOKU]
    assert said in capsys.readouterr().err


def test_a_formulas_error_is_not_taken_for_a_blank_in_silence(capsys):
    boards_in("sudoku", FOLDER / "error-cell.xlsx")
    assert "with an error in place of a value: A1." in capsys.readouterr().err


def ods_with(path, *rows):
    """Rows of cells' XML, in place of the first row of a workbook that has one."""
    new_rows = "".join(f"<table:table-row>{''.join(row)}</table:table-row>" for row in rows)
    with ZipFile(FOLDER / "hidden-sheet.ods") as old, ZipFile(path, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode().replace("1048575", "9")
            new.writestr(name, re.sub("<table:table-row>.*?-row>", new_rows, text, count=1))
    return path


def cell(text, more=""):
    start = f'<table:table-cell office:value-type="string" {more}>'
    return f"{start}<text:p>{text}</text:p></table:table-cell>"


def test_an_error_is_named_as_libreoffice_saves_it_too(tmp_path, capsys):
    error = cell("#N/A", 'office:string-value="" calcext:value-type="error"')
    boards_in("cats", ods_with(tmp_path / "mine.ods", [cell(CATS), error]))
    assert "with an error in place of a value: B1." in capsys.readouterr().err


def test_a_title_that_ends_like_a_number_is_kept_whole(tmp_path):
    rows = [map(cell, row) for row in (("board", "title"), (CATS, "Cats 2.0"))]
    (found,) = open_boards(load_game("cats").notation, str(ods_with(tmp_path / "mine.ods", *rows)))
    assert found.fields["title"] == "Cats 2.0"
