from pathlib import Path
from struct import pack
from zipfile import ZipFile

import pytest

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
