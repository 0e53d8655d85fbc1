"""A setting is named, the command that the build advises is run, and the build falls quiet."""

from datetime import date, timedelta
from itertools import combinations

import pytest

from pipeline.games.cats.design.shapes import look_alike
from tests.commands.editing.editor import SERIES, TREE, commands_in
from tests.helpers import contents, sampled

FANCY = "cats-daily-fancy"
MIRROR = '{ size = 7, level = "easy", style = "mirror" }'
COMING = [date(2026, 10, 8) + timedelta(day) for day in range(46)]


def coming(bank, *weekdays):
    return [(bank, str(day)) for day in COMING if not weekdays or f"{day:%a}" in weekdays]


def applied(editor, named):
    """The places that change when the build's advice is followed."""
    before = editor.boards()
    advice = editor.warnings()
    assert named in advice
    assert editor.changed_since(before) == []
    out = editor.follow(advice).out
    changed = editor.changed_since(before)
    assert editor.warnings() == ""
    assert "Changed 0 days" in editor.run("replan").out
    editor.run("verify")
    return changed, out


@pytest.mark.parametrize(
    ("old", "new", "named", "places"),
    sampled(
        [
            (
                '["easy", "easy", "easy"',
                '["easy", "hard", "easy"',
                "6 Tuesdays from 2026-10-13 should be hard 9×9",
                coming("sudoku-daily", "Tue"),
            ),
            (
                MIRROR,
                MIRROR.replace("mirror", "pieces"),
                "should be easy 7×7 pieces",
                coming(FANCY, "Mon"),
            ),
            (
                MIRROR,
                MIRROR.replace("mirror", "plain"),
                "should be easy 7×7\n",
                coming(FANCY, "Mon"),
            ),
            ('    "easy",', f"{MIRROR},", "should be easy 7×7 mirror", coming(FANCY, "Tue")),
            ("size = 9", "size = 10", "should be normal 10×10 picture", coming(FANCY, "Wed")),
            (
                '9, level = "normal"',
                '9, level = "hard"',
                "should be hard 9×9 picture",
                coming(FANCY, "Wed"),
            ),
            (
                '= ["easy", "easy", "normal"',
                f'= [{MIRROR}, "easy", "normal"',
                "7×7 mirror",
                coming("cats-daily", "Mon"),
            ),
        ],
        kept=2,
    ),
)
def test_a_new_week_changes_just_the_coming_days_that_do_not_fit(editor, old, new, named, places):
    editor.edit(old, new)
    changed, out = applied(editor, named)
    assert changed == places
    assert f"Changed {len(places)} days" in out
    assert f"Deploy before {date.fromisoformat(places[0][1]) - timedelta(1)} 10:00 UTC" in out


@pytest.mark.sweep
def test_a_new_seed_reaches_every_coming_day_and_those_banked_later(editor):
    editor.put("sudoku", editor.spare("sudoku"), "2026-10-20", "--title", "Mine")
    editor.edit("seed = 5", "seed = 6")
    changed, _ = applied(editor, "seed 6 has no effect")
    assert changed == sorted(place for bank in SERIES for place in coming(bank))
    assert editor.dealt("sudoku-daily", "2026-10-20")["title"] == "Mine"
    editor.edit("2026-11-22", "2026-11-24")
    assert editor.warnings() == ""
    assert {editor.rows(bank)[-1]["seed"] for bank in SERIES} == {"6"}
    assert "seed" not in editor.run("export", "cats-daily").out
    rows = editor.rows(FANCY)
    near = (pair for pair in combinations(rows, 2) if pair[1]["slot"] - pair[0]["slot"] <= 30)
    assert not any(look_alike(a["board"], b["board"]) for a, b in near if b["former"])


def test_a_seed_that_was_a_flag_is_part_of_the_advice(editor):
    editor.edit("seed = 5", "seed = 5\nsite.games = ['sudoku']")
    advice = editor.warnings("--seed", 6)
    assert commands_in(advice) == [["replan", "sudoku", "--seed", "6", "--data", "my site"]]
    editor.follow(advice)
    assert editor.warnings("--seed", 6) == ""


def test_days_that_were_passed_over_are_quiet_and_no_advice_reaches_them(editor):
    before = editor.boards()
    editor.edit('["easy", "easy", "normal"', '["normal", "easy", "normal"')
    editor.edit(MIRROR, MIRROR.replace("mirror", "pieces"))
    out = editor.run("replan", "cats", "--series", "fancy", "--from", "2026-11-01").out
    assert "3 days changed, and 3 before 2026-11-01 passed over" in out
    editor.edit('"normal", style = "pinwheel"', '"easy", style = "pinwheel"')
    editor.follow(editor.warnings())
    late = [place for place in coming(FANCY, "Mon", "Thu") if place[1] >= "2026-11-01"]
    assert editor.changed_since(before) == coming("cats-daily", "Mon") + late
    assert editor.warnings() == ""
    editor.run("replan")
    assert editor.changed_since(before) == coming("cats-daily", "Mon") + coming(FANCY, "Mon", "Thu")
    assert "has begun" in editor.refusal("replan", "--from", "2026-10-07")


def test_days_that_have_begun_are_quiet(editor, clock):
    clock("2026-11-16 09:00")
    editor.edit(MIRROR, MIRROR.replace("mirror", "pieces"))
    before = contents(editor.data.banks)
    assert (editor.warnings(), "Changed 0 days" in editor.run("replan").out) == ("", True)
    assert contents(editor.data.banks) == before


def test_an_added_picture_takes_one_turn_and_moves_no_other(editor):
    editor.add_picture("Fir")
    changed, _ = applied(editor, "2026-10-14 should have Fir, which is new")
    assert (changed, editor.day(FANCY, "2026-10-14")["title"]) == ([(FANCY, "2026-10-14")], "Fir")


def test_a_dated_picture_takes_its_day_and_the_turn_of_that_week(editor):
    editor.add_picture("Fir", day="10-22")
    changed, _ = applied(editor, "2026-10-22 should be normal 7×7 picture (Fir)")
    assert changed == [(FANCY, "2026-10-21"), (FANCY, "2026-10-22")]
    assert [editor.day(*place)["style"] for place in changed] == ["pinwheel", "picture"]


@pytest.mark.parametrize(("old", "new"), [(".ggggg.", "..gggg."), ('g = "green"', 'g = "teal"')])
def test_a_redrawn_picture_changes_its_own_days(editor, old, new):
    editor.add_picture("Fir")
    editor.run("replan")
    editor.edit(old, new)
    row = editor.day(FANCY, "2026-10-14")
    changed, _ = applied(editor, "should have Fir as it is drawn now")
    assert changed == [(FANCY, "2026-10-14")]
    assert editor.day(FANCY, "2026-10-14")["title"] == row["title"] == "Fir"


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (
            '["Little cat", "Owl"] }',
            '["Owl"] }, { level = "normal", pictures = ["Little cat"] }',
            "normal 6×6 picture (Little cat)",
        ),
        ("..ooo..", "..oo...", "should have Owl as it is drawn now"),
    ],
)
def test_a_gallery_entry_is_replaced_alone_and_keeps_its_number(editor, old, new, named):
    editor.run("reroll", "cats", "--date", "2026-10-09")
    editor.edit(old, new)
    changed, _ = applied(editor, named)
    assert changed == [("cats-gallery", "2" if "Owl" in named else "1")]
    assert [row["title"] for row in editor.rows("cats-gallery")] == ["Little cat", "Owl"]


def test_a_picture_with_no_board_at_its_level_is_named_once(editor, monkeypatch):
    monkeypatch.setattr("pipeline.stages.search.TRIES_AT_LEVEL", 0)
    editor.edit('9, level = "normal"', '9, level = "expert"')
    assert "gave no expert board" in editor.run("replan").err
    assert editor.warnings() == ""
    editor.edit('9, level = "expert"', '9, level = "easy"')
    assert "should be easy 9×9 picture" in editor.warnings()


def test_an_earlier_end_drops_coming_days_and_names_the_special_beyond_it(editor):
    editor.put("cats", editor.spare("cats"), "2026-11-20")
    editor.edit("2026-11-22", "2026-11-18")
    applied(editor, "the special of cats-daily for 2026-11-20 is after daily.until")
    assert {len(editor.rows(bank)) for bank in SERIES} == {50}
    editor.edit("2026-11-18", "2026-10-01")
    editor.run("replan")
    assert {str(editor.rows(bank)[-1]["date"]) for bank in SERIES} == {"2026-10-07"}


@pytest.mark.parametrize(
    ("pictures", "named"),
    [
        ([("Fir", TREE, "10-22"), ("Pine", TREE, "10-22")], "Fir and Pine are both dated 10-22"),
        ([("Fir", TREE, "10-31")], "Ghost and Fir are both dated 10-31"),
        ([("Fir", TREE, "10-20")], "Fir does not fit on 2026-10-20"),
        ([("Fir", TREE), ("Fir", TREE)], "cats.pictures has the picture Fir 2 times"),
        ([("Fir", "/".join(["....gg....", *["." * 10] * 9]))], "Fir is not used"),
    ],
)
def test_a_picture_that_can_have_no_place_is_named(editor, pictures, named):
    for picture in pictures:
        editor.add_picture(*picture)
    assert named in editor.warnings()


def test_a_daily_with_styles_is_built_from_nothing_and_repeats_no_other_bank(editor):
    editor.edit(
        '= ["easy", "easy", "normal"',
        f'= [{MIRROR}, {{level = "easy", style = "picture"}}, "normal"',
    )
    editor.edit("seed = 5", "seed = 5\nsite.games = ['cats']")
    editor.run("build", "--fresh", "--replace-published")
    styles = {(f"{row['date']:%a}", row["style"]) for row in editor.rows("cats-daily")[:14]}
    assert {("Mon", "mirror"), ("Tue", "picture"), ("Wed", "plain")} < styles
    assert editor.dealt("cats-daily", "2026-10-06")["encoded"][-1] in ("Little cat", "Toadstool")
    assert (editor.warnings(), editor.run("verify").code) == ("", 0)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["chess"], "no game called"),
        (["--series", "huge"], "--series is 'huge'"),
        (["--from", "2027-11-01"], "last day that is banked is 2026-11-22"),
    ],
)
def test_a_wrong_request_is_explained(editor, flags, message):
    assert message in editor.refusal("replan", *flags)


def test_an_added_picture_waits_for_a_day_that_shows_it(editor):
    editor.put("cats", editor.spare("cats"), "2026-10-14", "--series", "fancy")
    editor.add_picture("Fir")
    assert "Changed 0 days" in editor.run("replan", "--from", "2026-11-19").out
    editor.run("replan")
    assert editor.day(FANCY, "2026-10-21")["title"] == "Fir"


def test_a_special_that_hides_a_dated_picture_is_named(editor):
    editor.put("cats", editor.spare("cats"), "2026-10-22", "--series", "fancy")
    editor.add_picture("Fir", day="10-22")
    applied(editor, "for 2026-10-22 hides the picture Fir")
    assert editor.dealt(FANCY, "2026-10-22")["encoded"][-1] == "Fir"
