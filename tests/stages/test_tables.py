import shutil

import pytest

from pipeline.games import load_game
from pipeline.stages import fill
from pipeline.stages.tables import DamagedShardError, WorkTables
from tests.helpers import contents, edit_config


def flip(path, place, bit=1):
    content = bytearray(path.read_bytes())
    content[place] ^= bit
    path.write_bytes(content)


@pytest.mark.sweep
def test_a_flipped_bit_is_noticed_or_changes_no_row(purrzle, empty, tmp_path):
    assert purrzle("generate", "cats", "--size", 5, "--count", 4).code == 0
    tables = WorkTables.find(tmp_path / "data/work", load_game("cats"))
    (path,) = tables.shards("candidates")
    content, rows, noticed = path.read_bytes(), tables.read("candidates", path.name).rows, 0
    for place in range(0, len(content), 2):
        path.write_bytes(content)
        flip(path, place, 1 << place % 7)
        try:
            assert tables.read("candidates", path.name).rows == rows, place
        except DamagedShardError:
            noticed += 1
    assert noticed > len(content) / 8


def test_build_names_damaged_shards_and_makes_them_again(purrzle, built):
    before = contents(built.banks)
    shutil.rmtree(built.banks)
    shards = [min((built.work / table).iterdir()) for table in ("cats/unproved", "sudoku/proofs")]
    shards.append(min((built.work / "trap/candidates").iterdir()))
    shutil.rmtree(built.work / "trap/unproved")
    for path in shards:
        flip(path, 60)
    code, _, err = purrzle("build")
    assert (code, contents(built.banks)) == (0, before)
    assert [f"{path.name} was damaged" in err for path in shards] == [True] * 3


def test_a_stage_command_says_how_to_make_a_damaged_shard_again(purrzle, empty, tmp_path):
    assert purrzle("generate", "cats", "--count", 5).code == purrzle("prove", "cats").code == 0
    flip(next((tmp_path / "data/work/cats/proved").iterdir()), 60)
    code, _, err = purrzle("grade", "cats")
    assert (code, "`purrzle prove cats` makes it again" in err) == (1, True)
    assert purrzle("prove", "cats").code == purrzle("grade", "cats").code == 0


def test_the_command_for_a_damaged_shard_of_a_variant_can_be_run(purrzle, empty, tmp_path):
    assert purrzle("generate", "sudoku", "--variant", "killer", "--count", 1).code == 0
    (path,) = (tmp_path / "data/work/sudoku/candidates").iterdir()
    flip(path, 60)
    advised = purrzle("prove", "sudoku").err.split("`")[1].split()
    assert (purrzle(*advised[1:]).code, path.exists()) == (0, True)


@pytest.mark.parametrize("step", ["select", "generate"])
def test_tables_deleted_in_mid_build_give_no_other_boards(purrzle, built, monkeypatch, step):
    before, original = contents(built.banks), getattr(fill, step)
    shutil.rmtree(built.work / "cats")
    edit_config(built, "2026-10-13", "2026-10-14")

    def after_deleting(*arguments):
        shutil.rmtree(built.work, ignore_errors=True)
        return original(*arguments)

    monkeypatch.setattr(fill, step, after_deleting)
    code, _, err = purrzle("build")
    assert (code, "was deleted while in use" in err, contents(built.banks)) == (1, True, before)
