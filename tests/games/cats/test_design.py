from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

import pytest

from benchmarks.design import looks_designed
from pipeline.config.settings import load_config
from pipeline.games import load_game
from pipeline.games.cats.design.pictures import STYLED_SIZES, our_pictures
from pipeline.games.cats.design.shapes import (
    is_nearly_symmetric,
    look_alike,
    patches,
    shapes_in,
)
from pipeline.games.cats.design.wants import StyleWant
from pipeline.games.plans import Kind
from pipeline.stages.own_stream import fill_from_own_stream
from pipeline.support.workers import Workers
from tests.helpers import ROOT

CATS = load_game("cats")
PICTURES = {picture.name: picture for picture in our_pictures()}


def assert_well_shaped(row):
    regions = shapes_in(row["board"].split("/"))
    colours = dict(zip(sorted(regions), row["colours"], strict=True))
    drawn = PICTURES[row["title"]].parts_on(len(regions)) if row["title"] else {}
    assert {colours[mark]: regions[mark] for mark in regions if colours[mark] in drawn} == drawn
    for mark, shape in regions.items():
        assert colours[mark] in drawn or (len(shape) > 1 and len(list(patches(shape))) == 1)


@pytest.mark.parametrize("style", ["picture", "mirror", "pinwheel", "pieces"])
def test_every_style_gives_boards_with_one_solution_at_every_size(style):
    for size in STYLED_SIZES:
        pictures = tuple(one for one in PICTURES.values() if one.size == size)
        want = StyleWant(Kind(size, style=style), pictures)
        row, _ = CATS.generate(want, size)
        assert (row, len(CATS.solutions(row["board"]))) == (CATS.generate(want, size)[0], 1)
        assert style == "picture" or looks_designed(row["board"])
        assert_well_shaped(row)


def test_the_measure_tells_designed_boards_from_ours(committed):
    assert is_nearly_symmetric("AABB/ACCB/ACCB/DDDD")
    plain = [row["board"] for row in committed["cats-free"].rows if row["size"] >= 7]
    assert sum(map(looks_designed, plain)) < 0.03 * len(plain)
    assert look_alike("AABB/ACCB/ACCB/DDDD", "DDDD/ACCB/ACCB/AABB")
    assert not look_alike(*plain[:2])


def test_the_big_daily_keeps_its_week(committed):
    rows = committed["cats-daily-big"].rows
    assert all(first["style"] != second["style"] for first, second in pairwise(rows))
    weeks = [list(week) for _, week in groupby(rows, lambda row: row["date"].isocalendar().week)]
    assert {Counter(row["style"] for row in week)["picture"] for week in weeks[:-1]} == {2}


@pytest.mark.sweep
def test_the_big_daily_looks_designed_and_never_the_same(committed):
    rows = committed["cats-daily-big"].rows
    assert sum(looks_designed(row["board"]) for row in rows) >= 0.9 * len(rows)
    for index, row in enumerate(rows):
        assert_well_shaped(row)
        assert not any(look_alike(row["board"], one["board"]) for one in rows[index + 1 :][:30])
        assert not row["title"] or row["title"] not in [r["title"] for r in rows[index + 1 :][:140]]


def test_a_dated_picture_comes_on_its_day_and_no_other(committed):
    rows = committed["cats-daily-big"].rows
    hearts = [str(row["date"]) for row in rows if row["title"] == "Heart"]
    assert hearts == ["2027-02-14", "2028-02-14", "2029-02-14"]


def test_the_gallery_has_every_picture_once_from_easy_to_hard(committed):
    rows = committed["cats-gallery"].rows
    assert [row["title"] for row in rows] == [picture.name for picture in our_pictures()]
    assert len(PICTURES) == len(rows) >= 60
    assert [level for level, _ in groupby(row["level"] for row in rows)] == [
        "easy",
        "normal",
        "hard",
    ]
    for row in rows:
        assert_well_shaped(row)


def test_the_default_seed_still_gives_the_committed_designs(committed):
    plans = {plan.name: plan for plan in load_config(ROOT / "data").plans("cats")}
    for name in ("cats-daily-big", "cats-gallery"):
        bank, plan = committed[name], plans[name]
        start = replace(bank, rows=bank.rows[:-7])
        assert fill_from_own_stream(start, plan, {}, Workers(1))[0] == bank
