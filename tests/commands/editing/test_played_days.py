"""Whatever an editor does, a day that has begun stays as players had it."""

import random
import shutil
import zlib
from datetime import date, datetime, timedelta

import pytest

from pipeline.games import load_game
from pipeline.games.calendar import FIRST_DAILY, daily_date, first_coming_day
from pipeline.stages.render import site_files
from tests.commands.editing.editor import SERIES
from tests.commands.test_solve import UNIQUE
from tests.helpers import contents, sampled, write_file


def begun_days(editor):
    days = [FIRST_DAILY + timedelta(day) for day in range((first_coming_day() - FIRST_DAILY).days)]
    return {(bank, day): editor.dealt(bank, day)["encoded"] for bank in SERIES for day in days}


@pytest.mark.sweep
def test_in_a_month_of_work_no_day_that_has_begun_changes(editor, clock):
    chance, start = random.Random(1), datetime(2026, 11, 1, 9)
    sudoku = write_file(editor.desk / "sudoku.txt", editor.spare("sudoku"))
    cats = write_file(editor.desk / "cats.txt", UNIQUE)
    edits = {
        2: ('["easy", "easy", "normal"', '["normal", "easy", "easy"'),
        5: ("size = 9", "size = 8"),
        8: ("..ooo..", "..oo..."),
        11: ("seed = 5", "seed = 6"),
        14: ("[daily]", "[daily]\nstart = 2026-10-05"),
        17: ("2026-11-22", "2026-11-19"),
        23: ("2026-11-19", "2026-11-21"),
        26: ("2026-11-21", "2026-12-03"),
    }
    played, codes = {}, []
    for morning in range(30):
        now = start + timedelta(days=morning, hours=chance.choice([0, 2]))
        clock(str(now))
        # What began overnight is played from the site as it was last deployed.
        played = begun_days(editor) | played
        if morning in edits:
            editor.edit(*edits[morning])
            editor.run("replan", *(["--from", now.date() + timedelta(3)] if morning == 5 else []))
        day = ["--date", now.date() + timedelta(chance.choice([0, 1, 1, 2, 3]))]
        for command in (
            chance.choice([["reroll", "trap"], ["reroll", "cats", "--series", "fancy"]]),
            chance.choice(
                [["import", "cats", cats], ["import", "sudoku", sudoku], ["reroll", "cats"]]
            ),
            chance.choice([["cancel", "cats"], ["import", "sudoku", "--title", f"No. {morning}"]]),
        ):
            codes.append((command[0], editor.attempt(*command, *day).code))
        editor.run("build")
        assert begun_days(editor) == played, now
    assert set(codes) == {
        (name, code) for name in ("reroll", "import", "cancel") for code in (0, 2)
    }
    assert any(row["repeats"] for row in editor.rows("trap-daily"))
    editor.run("verify")


@pytest.mark.sweep
def test_dailies_that_ran_out_keep_their_repeats_and_the_clock_decides_nothing_else(editor, clock):
    editor.put("cats", UNIQUE, "2026-10-08", "--title", "Mine", "--author", "Ann")
    editor.edit("2026-11-22", "2026-11-27")
    editor.put("cats", editor.spare("cats"), "2026-11-25")
    editor.edit("2026-11-27", "2026-11-22")
    editor.run("build")
    shutil.copytree(editor.data.root, editor.desk / "in time")
    clock("2026-11-27 09:00")
    advice, played = editor.run("build").err, begun_days(editor)
    assert "the dailies ended on 2026-11-22" in advice
    editor.edit("2026-11-22", "2026-11-30")
    out = editor.follow(advice).out
    assert "5 days keep the repeats" in out and "before 2026-11-27 10:00 UTC" in out
    assert begun_days(editor) == played
    assert editor.day("cats-daily", "2026-11-26")["board"] == UNIQUE
    assert editor.dealt("cats-daily", "2026-11-26")["author"] == "Ann"
    before = contents(editor.data.banks)
    for command in (["verify"], ["build", "--fresh"]):
        editor.run(*command)
    assert contents(editor.data.banks) == before

    late = {bank: editor.rows(bank)[-3:] for bank in SERIES}
    clock("2026-11-01 09:00")
    shutil.rmtree(editor.data.root)
    (editor.desk / "in time").rename(editor.data.root)
    editor.edit("2026-11-22", "2026-11-30")
    editor.run("build")
    assert {bank: editor.rows(bank)[-3:] for bank in SERIES} == late


def test_the_first_build_after_a_new_start_gives_todays_old_and_new_number(editor):
    editor.edit("[daily]", "[daily]\nstart = 2026-10-05")
    editor.run("reroll", "cats", "--date", "2026-10-09")
    shutil.rmtree(editor.data.work)
    assert (
        "today's was #8 and is now #3. The days before 2026-10-05 are hidden" in editor.warnings()
    )
    assert editor.warnings() == ""
    editor.edit("2026-10-05", "2026-10-09")
    assert "today's was #3 and is now without a number" in editor.warnings()


def test_a_window_keeps_every_later_board_out_of_every_file(editor, monkeypatch):
    monkeypatch.setattr("pipeline.stages.render.site_files", site_files)
    editor.put("cats", UNIQUE, "2026-10-15", "--title", "A secret")
    editor.edit("[daily]", "[daily]\nahead = 7")
    editor.edit("seed = 5", "seed = 5\nsite.languages = ['en', 'de']")
    editor.run("build")
    files = contents(editor.desk / "dist").items()
    site = b"".join(zlib.decompress(one) if name.endswith(".bin") else one for name, one in files)
    for bank in SERIES:
        assert daily_date(len(editor.deck(bank))) == date(2026, 10, 14)
        for row in editor.rows(bank):
            encoded = load_game(bank.split("-")[0]).display.encode(row)[0].replace("\\", "\\\\")
            traces = [text for text in (row["board"], encoded, row.get("title")) if text]
            is_there = any(
                f'"{text}"'.encode() in site or f"={text}".encode() in site for text in traces
            )
            assert is_there == (row["date"] <= date(2026, 10, 14)), (bank, row["date"])
    assert UNIQUE.encode() not in site and b"A secret" not in site


@pytest.mark.parametrize("command", sampled(["reroll", "replan", "import", "cancel"]))
def test_a_kill_leaves_the_old_banks_or_the_new(editor, command):
    editor.put("sudoku", editor.spare("sudoku"), "2026-10-09")
    editor.edit('["easy", "easy", "easy"', '["easy", "normal", "easy"')
    arguments = {
        "reroll": ["sudoku", "--date", "2026-10-10"],
        "replan": ["sudoku"],
        "import": ["sudoku", "board.txt", "--date", "2026-10-10"],
        "cancel": ["sudoku", "--date", "2026-10-09"],
    }[command]
    before = contents(editor.data.banks)
    old, new = editor.states_after_kills(command, *arguments, "--jobs", "1")
    editor.run("render")
    assert before == old != new == contents(editor.data.banks)
    assert not list(editor.desk.rglob(".*purrzle-*"))
