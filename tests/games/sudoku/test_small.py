import json
import re
from itertools import pairwise, permutations, product
from statistics import mean

import pytest

import purrzle as library
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.games.plans import Kind
from pipeline.games.sudoku.board import count_clues, layout_of
from pipeline.games.sudoku.small_generator import suits_a_child
from pipeline.site.decks import deck_files
from pipeline.site.lessons import lessons_of
from pipeline.stages.select import can_share
from pipeline.support.errors import InputError
from tests.helpers import ROOT, edit_config, sampled, write_file

SUDOKU = load_game("sudoku")
FOUR = layout_of("." * 16)


def clue_cells(picture):
    return [at for at, mark in enumerate(picture.replace("/", "")) if mark != "."]


def with_monday(tmp_path, day):
    week = ", ".join([day, *['"easy"'] * 6])
    write_file(tmp_path / "config.toml", f"[sudoku.daily]\nweekdays = [{week}]\n")
    return load_config(tmp_path)


def test_the_small_banks_are_symmetric_and_the_mini_climbs_every_day(committed):
    days = committed["sudoku-daily-mini"].rows
    for row in days + committed["sudoku-free-small"].rows:
        cells = clue_cells(row["board"])
        assert cells == [len(row["board"]) - 1 - cell for cell in reversed(cells)]
        assert len(row["board"]) == 36 or suits_a_child(FOUR, cells)
    means = [mean(r["score"] for r in days if r["date"].weekday() == day) for day in range(7)]
    assert all(later > 1.1 * earlier for earlier, later in pairwise(means))


@pytest.mark.parametrize(
    ("picture", "suits"),
    [
        ("241./...4/1.../.231", True),
        ("2..3/.12./.34./4..1", False),  # Every house has two blanks.
        ("2413/..../..../4231", False),
    ],
)
def test_a_child_always_has_a_house_with_one_blank(picture, suits):
    assert suits_a_child(FOUR, clue_cells(picture)) is suits


@pytest.mark.parametrize(
    ("size", "level"), sampled([(6, "normal"), (4, "easy"), (6, "easy"), (6, "expert")])
)
def test_each_level_of_a_size_is_made_and_proved(size, level):
    for puzzle in library.generate("sudoku", 2, size=size, level=level, seed=1):
        assert (len(puzzle.board), puzzle.level, puzzle.solutions) == (size**2, level, 1)


@pytest.mark.sweep
def test_every_symmetric_4x4_is_easy():
    houses = [cells for houses in FOUR.houses.values() for cells in houses]
    grids = [
        "1234" + "".join(map("".join, rows)) for rows in product(permutations("1234"), repeat=3)
    ]
    grids = [one for one in grids if all(len({one[at] for at in cells}) == 4 for cells in houses)]
    grids = [
        one.translate(str.maketrans("1234", "".join(to)))
        for one in grids
        for to in permutations("1234")
    ]
    assert len(grids) == 288
    levels = set()
    for half in product((False, True), repeat=8):
        kept = [*half, *reversed(half)]
        boards = ["".join(d if k else "." for d, k in zip(one, kept, strict=True)) for one in grids]
        # Every 24th grid stands for the next 23, which only rename its digits.
        levels |= {SUDOKU.solve_by_hand(b).level for b in boards[::24] if boards.count(b) == 1}
    assert levels == {"easy"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--size", 4, "--level", "normal"], "no normal 4×4 boards; those of that size are easy."),
        (["--size", 6, "--level", "hard"], "no hard 6×6 boards; those of that size are easy, nor"),
        (["--size", 5], "should be 4, 6 or 9"),
        (["--size", 6, "--variant", "killer"], "for --variant killer it should be 9"),
    ],
)
def test_a_kind_that_does_not_exist_is_refused_by_name(purrzle, flags, message):
    code, _, err = purrzle("boards", "sudoku", "--count", 1, *flags)
    assert (code, message in " ".join(err.split())) == (2, True)


@pytest.mark.parametrize(
    ("day", "message"),
    [
        ('{ size = 6, level = "hard" }', "there is no hard 6×6; boards of that size are easy, n"),
        ('{ size = 5, level = "easy" }', "size is 5, but it should be 4, 6 or 9"),
        ('{ size = 6, level = "easy", variant = "killer" }', "a Killer needs size 9"),
        ('{ size = 6, level = "normal", clues = 20 }', "clues should be 10 or 12 for normal 6×6"),
        ('{ level = "easy", clues = 40 }', "clues needs size 4 or 6"),
    ],
)
def test_a_weekday_that_cannot_be_made_is_named(tmp_path, day, message):
    with pytest.raises(InputError, match=r"sudoku\.daily\.weekdays\[1\].*" + message):
        with_monday(tmp_path, day)


@pytest.mark.parametrize(
    ("day", "shares"),
    [
        ('{ size = 9, level = "hard" }', True),
        ('{ size = 6, level = "easy" }', False),
        ('{ variant = "killer", level = "easy" }', False),
    ],
)
def test_only_a_classic_daily_draws_from_the_shared_stream(tmp_path, day, shares):
    plans = {plan.name: plan for plan in with_monday(tmp_path, day).plans("sudoku")}
    assert can_share(plans["sudoku-daily"], {}) is shares


def test_free_decks_are_named_as_the_saves_know_them(committed):
    kinds = [Kind(9, "easy"), Kind(6, "easy"), Kind(9, "easy", variant="killer")]
    assert list(map(SUDOKU.free_deck, kinds)) == ["free-easy", "free-6-easy", "free-killer-easy"]
    banks = {name: committed[name] for name in ["sudoku-free-small"]}
    decks = deck_files(banks, load_config(ROOT / "data"), [])[1]["sudoku"]["decks"]
    assert list(decks) == ["free-4-easy", "free-6-easy", "free-6-normal", "free-6-expert"]


def test_a_lesson_is_taught_on_a_9x9_under_its_own_rules(committed):
    lessons = lessons_of([SUDOKU], committed)
    assert lessons[0].example
    for lesson in lessons:
        for board in filter(None, (lesson.example, lesson.practice)):
            kind = Kind.of({"board": board, "level": ""})
            assert (kind.size, kind.variant) == (9, lesson.variant)


@pytest.mark.sweep
def test_a_changed_day_of_the_mini_has_the_clues_of_its_weekday(purrzle, built, clock):
    clock("2026-10-01 09:00")
    old = built.read_banks()["sudoku-daily-mini"].rows[5]
    assert purrzle("reroll", "sudoku", "--series", "mini", "--date", "2026-10-05").code == 0
    new = built.read_banks()["sudoku-daily-mini"].rows[5]
    assert (new["board"] != old["board"], count_clues(new["board"])) == (True, 20)
    week = ", ".join(['{ size = 6, level = "easy", clues = 14 }'] * 7)
    series = f'series = [{{ name = "mini", title = "Mini", weekdays = [{week}] }}]'
    edit_config(built, "[sudoku]", f"[sudoku]\n{series}")
    assert purrzle("replan", "sudoku").code == 0
    rows = built.read_banks()["sudoku-daily-mini"].rows
    assert {count_clues(row["board"]) for row in rows[5:]} == {14}


@pytest.mark.sweep
def test_4x4_boards_run_out_with_a_message(purrzle, empty, monkeypatch):
    boards = json.loads(purrzle("boards", "sudoku", "--size", 4, "--count", 1).out)["board"]
    monkeypatch.setattr(SUDOKU, "generate", lambda *_: ({"board": boards}, {}))
    for command in ("boards", "generate"):
        code, _, err = purrzle(command, "sudoku", "--size", 4, "--count", 2)
        assert (code, bool(re.search(r"found 1\.|only 1 4×4", " ".join(err.split())))) == (2, True)


@pytest.mark.parametrize("sizes", sampled([[4], [6], [4, 9]]))
def test_a_book_takes_small_boards_from_free_play_with_their_rules(purrzle, tmp_path, sizes):
    flags = [flag for size in sizes for flag in ("--size", size)]
    assert purrzle("booklet", "sudoku", *flags, "--data", ROOT / "data").code == 0
    page = (tmp_path / "booklet.html").read_text()
    answers = page.split("<figure>")[-12:]
    assert {len(re.findall(r">\d</text>", one)) for one in answers} == {n * n for n in sizes}
    for size in sizes:
        assert SUDOKU.display.guide(Kind(size), "").summary in page
