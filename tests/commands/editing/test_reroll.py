from dataclasses import replace

import pytest

from pipeline.banks.publishing import FixedSlotError, publish
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.games.cats.design.shapes import look_alike
from tests.commands.editing.editor import SERIES
from tests.helpers import contents, sampled


def flags_for(bank, day):
    game, _, *series = bank.split("-")
    return [game, "--date", day, *(["--series", *series] if series else [])]


def kind_of(row):
    return row["level"], row.get("size"), row.get("style")


@pytest.mark.parametrize(
    ("bank", "day"),
    sampled(
        [(bank, "2026-10-08") for bank in SERIES]
        + [("cats-daily-fancy", f"2026-10-{day}") for day in (14, 12, 16)],
        kept=5,
    ),
)
def test_each_reroll_draws_a_proved_board_of_the_kind_that_the_day_has_not_had(editor, bank, day):
    before, had = editor.boards(), [editor.day(bank, day)]
    for _ in range(3):
        out = editor.run("reroll", *flags_for(bank, day)).out
        had.append(editor.day(bank, day))
        assert had[-1]["board"] in out
        assert load_game(bank.split("-")[0]).display.picture(had[-1])[0].plain in out
    assert (len({row["id"] for row in had}), len(set(map(kind_of, had)))) == (4, 1)
    assert editor.changed_since(before) == [(bank, day)]
    assert editor.run("verify").out.endswith("passed.\n")
    assert editor.warnings() == ""


def test_a_day_can_change_until_it_begins_on_the_line_islands(editor, clock):
    flags = flags_for("sudoku-daily", "2026-10-08")
    clock("2026-10-07 09:59:59")
    assert "Deploy before 2026-10-07 10:00 UTC" in editor.run("reroll", *flags).out
    clock("2026-10-07 10:00")
    assert "can still change is 2026-10-09" in editor.refusal("reroll", *flags)


def test_a_day_that_begins_while_its_board_is_made_stays(editor, clock, monkeypatch):
    sudoku = load_game("sudoku")
    generate = sudoku.generate

    def slowly(*arguments):
        clock("2026-10-07 10:00")
        return generate(*arguments)

    monkeypatch.setitem(vars(sudoku), "generate", slowly)
    refusal = editor.refusal("reroll", *flags_for("sudoku-daily", "2026-10-08"))
    assert "sudoku-daily would differ on 2026-10-08" in refusal


@pytest.mark.parametrize(
    ("bank", "slot", "may_change_coming"),
    [("cats-free", 1, True), ("cats-daily", 8, True), ("cats-daily", 9, False)],
)
def test_the_way_in_refuses_whatever_the_rule_forbids(editor, bank, slot, may_change_coming):
    banks, before = editor.data.read_banks(), contents(editor.data.banks)
    old = banks[bank]
    for new in (old.with_slots({slot: old.rows[-1]}), replace(old, rows=old.rows[: slot - 1])):
        with pytest.raises(FixedSlotError):
            config = load_config(editor.data.root)
            publish(editor.data, config, banks, {bank: new}, may_change_coming=may_change_coming)
    assert contents(editor.data.banks) == before


@pytest.mark.parametrize("other_day", ["2026-10-02", "2026-11-13"])
@pytest.mark.parametrize("likeness", ["the same", "alike"])
def test_a_new_board_is_unlike_those_before_and_after(editor, monkeypatch, other_day, likeness):
    cats, other = load_game("cats"), editor.day("cats-daily-fancy", other_day)
    generate, offered = cats.generate, []

    def offering_it_first(want, key):
        offered.append(key)
        if key == offered[0]:
            return dict(other), {}
        return generate(want, key)

    monkeypatch.setitem(vars(cats), "generate", offering_it_first)
    if likeness == "alike":
        identify = cats.identify
        monkeypatch.setitem(vars(cats), "identify", lambda board: identify(board)[::-1])
    editor.run("reroll", *flags_for("cats-daily-fancy", "2026-10-23"))
    assert not look_alike(editor.day("cats-daily-fancy", "2026-10-23")["board"], other["board"])


def test_a_picture_day_gets_a_picture_that_has_rested_and_a_dated_one_keeps_its_own(editor):
    titles = {row["title"] for row in editor.rows("cats-daily-fancy")}
    for day in ("2026-10-14", "2026-10-21"):
        editor.run("reroll", *flags_for("cats-daily-fancy", day))
    now = [row["title"] for row in editor.rows("cats-daily-fancy") if row["title"]]
    assert (
        len(set(now)) == len(now)
        and editor.day("cats-daily-fancy", "2026-10-14")["title"] not in titles
    )
    editor.add_picture("Fir", day="10-22")
    editor.run("replan")
    editor.run("reroll", *flags_for("cats-daily-fancy", "2026-10-22"))
    assert editor.day("cats-daily-fancy", "2026-10-22")["title"] == "Fir"


@pytest.mark.sweep
def test_a_vetoed_board_comes_back_neither_on_a_later_day_nor_in_a_rebuild(editor):
    vetoed = editor.day("cats-daily", "2026-10-12")["id"]
    editor.run("reroll", *flags_for("cats-daily", "2026-10-12"))
    editor.edit("2026-11-22", "2026-11-24")
    editor.run("build")
    assert vetoed not in {row["id"] for row in editor.rows("cats-daily")}
    before = contents(editor.data.banks)
    editor.run("build", "--fresh")
    assert contents(editor.data.banks) == before


def test_a_day_with_a_special_or_with_no_board_says_what_to_do(editor):
    editor.put("cats", editor.spare("cats"), "2026-10-09", "--series", "fancy")
    flags = flags_for("cats-daily-fancy", "2026-10-09")
    editor.follow(editor.refusal("reroll", *flags))
    editor.run("reroll", *flags)
    flags = flags_for("cats-daily", "2026-11-23")
    assert "move daily.until later" in editor.refusal("reroll", *flags)
    editor.edit("2026-11-22", "2026-11-23")
    editor.follow(editor.refusal("reroll", *flags))
    editor.run("reroll", *flags)
