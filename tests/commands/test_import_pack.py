import shutil

import pytest

from pipeline.commands.importing import pack as import_pack
from pipeline.games.cats.board import symmetries
from tests.commands.test_solve import NONE, SEVERAL, UNIQUE, split_board
from tests.helpers import contents, run_process


def test_import_lists_what_it_left_out_and_is_harmless_twice(purrzle, built, tmp_path):
    split, _ = split_board(8)
    (tmp_path / "mine").write_text(
        "\n".join([UNIQUE, SEVERAL, next(symmetries(UNIQUE)), NONE, split])
    )
    code, out, _ = purrzle("import", "cats", "mine", "--pack", "club")
    assert code == 0
    assert out.splitlines()[:4] == [
        "Left out line 2: several solutions.",
        "Left out line 3: repeats the board at line 1.",
        "Left out line 4: no solution.",
        "Added 2 boards to cats-pack-club, and left out 3.",
    ]
    assert [row["board"] for row in built.read_banks()["cats-pack-club"].rows] == [UNIQUE, split]
    before = contents(built.banks)
    assert (
        "line 5: is in the pack already, in slot 2"
        in purrzle("import", "cats", "mine", "--pack", "CLUB").out
    )
    assert contents(built.banks) == before
    code, out, err = purrzle("export", "cats-pack-club", "--format", "puzzlink")
    assert (len(out.splitlines()), "left out: 2" in err) == (1, True)


@pytest.mark.parametrize(
    ("text", "pack"),
    [(f"{UNIQUE}\nAAB/AB/ABC", "club"), (UNIQUE, "../up"), (UNIQUE, "=1+1"), (UNIQUE, "<b>")],
)
def test_a_bad_file_or_name_changes_nothing(purrzle, empty, tmp_path, text, pack):
    (tmp_path / "mine").write_text(text)
    assert purrzle("import", "cats", "mine", "--pack", pack).code == 2
    assert list(contents(tmp_path)) == ["mine"]


def test_a_pack_does_not_change_what_the_seed_gives(purrzle, built, tmp_path):
    before = built.read_banks()
    (tmp_path / "mine").write_text(before["cats-free"].rows[0]["board"])
    assert purrzle("import", "cats", "mine", "--pack", "club").code == 0
    assert purrzle("build", "--fresh").code == 0
    assert before.items() < built.read_banks().items()


@pytest.mark.parametrize("deleted", ["work", ".purrzle-lock"])
@pytest.mark.sweep
def test_of_two_imports_at_once_only_one_succeeds(purrzle, built, tmp_path, monkeypatch, deleted):
    (tmp_path / "first").write_text(UNIQUE)
    (tmp_path / "second").write_text("AAAA/BACC/BBBC/BDBB")
    examine, codes = import_pack.examine_imports, {}

    def examine_while_another_imports(*task):
        path = built.root / deleted
        shutil.rmtree(path) if path.is_dir() else path.unlink()
        codes["second"] = run_process("import", "cats", "second", "--pack", "club").returncode
        return examine(*task)

    monkeypatch.setattr(import_pack, "examine_imports", examine_while_another_imports)
    codes["first"] = purrzle("import", "cats", "first", "--pack", "club").code
    winner = "first" if deleted == "work" else "second"
    assert codes == {"first": 1, "second": 1} | {winner: 0}
    boards = [row["board"] for row in built.read_banks()["cats-pack-club"].rows]
    assert boards == [(tmp_path / winner).read_text()]


def test_credits_come_from_columns_or_flags_and_survive_a_spreadsheet(purrzle, built, tmp_path):
    table = f"Title;Author;Board\n=Annas Rätsel;;{UNIQUE}\n;Zoë;AAAA/BACC/BBBC/BDBB"
    (tmp_path / "mine.csv").write_bytes(table.encode("cp1252"))
    flags = ("--pack", "club", "--title", "Клуб", "--author", "Anna")
    assert "was read as Windows-1252" in purrzle("import", "cats", "mine.csv", *flags).err
    assert purrzle("export", "cats-pack-club", "--out", "out.csv").code == 0
    assert ",'=Annas Rätsel,Anna" in (tmp_path / "out.csv").read_text()
    assert purrzle("import", "cats", "out.csv", "--pack", "copy").code == 0
    banks = built.read_banks()
    for name in ("cats-pack-club", "cats-pack-copy"):
        credits = [(row["title"], row["author"]) for row in banks[name].rows]
        assert credits == [("=Annas Rätsel", "Anna"), ("Клуб", "Zoë")]
    assert banks["cats-pack-club"].title == "Клуб"


def test_importing_again_mends_the_credits_and_nothing_else(purrzle, built, tmp_path):
    (tmp_path / "mine").write_text(UNIQUE)
    purrzle("import", "cats", "mine", "--pack", "club", "--author", "Anna")
    (before,) = built.read_banks()["cats-pack-club"].rows
    assert "up to date" in purrzle("import", "cats", "mine", "--pack", "club", "--title", "New").out
    assert built.read_banks()["cats-pack-club"].rows == [before | {"title": "New"}]


def test_flags_never_take_the_place_of_the_boards_own_credits(purrzle, built, tmp_path):
    boards = [UNIQUE, "AAAA/BACC/BBBC/BDBB", built.read_banks()["cats-free"].rows[0]["board"]]
    table = "title,author,board\nFirst,Ann,{}\nSecond,Bo,{}\n,,{}".format(*boards)
    (tmp_path / "mine.csv").write_text(table)
    (tmp_path / "bare").write_text("\n".join(boards))

    def credits_after(file, *flags):
        assert purrzle("import", "cats", file, "--pack", "club", *flags).code == 0
        pack = built.read_banks()["cats-pack-club"]
        return [pack.title, *(f"{row['title']}/{row['author']}" for row in pack.rows)]

    own = ["First/Ann", "Second/Bo"]
    assert credits_after("mine.csv", "--title", "Clbu") == ["Clbu", *own, "Clbu/"]
    assert credits_after("bare", "--title", "Club", "--author", "Cy") == ["Club", *own, "Club/Cy"]
    (tmp_path / "bare").write_text(boards[0])
    assert credits_after("bare", "--author", "Anne")[1:3] == ["First/Anne", "Second/Bo"]
