"""A site that an operator has made their own, built as the docs say."""

import html
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from pipeline.games.cats.board import write_board
from tests.browser.player import SUB_PATH, won_on
from tests.commands.test_solve import UNIQUE
from tests.helpers import edit_config, write_file
from tools.browser import served

SETTINGS = """
[site]
title = "Owl <Puzzles>"
tagline = "Hoot & solve"
games = ["cats"]
links = [{ label = "<i>Imprint", url = "privacy/?a=1&b=2" }]
apps.ios = "https://apps.example.org/owl"

[daily]
start = 2026-10-06
"""
LISTEN = """window.heard = [];
for (const type of ["purrzle:start", "purrzle:end"])
  document.addEventListener(type, ({ detail }) => heard.push([type, ...Object.values(detail)]));"""


@pytest.fixture
def launch(purrzle, built, tmp_path, visit):
    """Builds the site as it now stands, and opens a route of it."""
    (tmp_path / "host").mkdir()
    with served(tmp_path / "host") as address:

        def open_route(route, **options):
            assert purrzle("build", "--out", tmp_path / "host" / SUB_PATH).code == 0
            return visit(route, site=f"{address}{SUB_PATH}/", **options)

        yield open_route


def test_a_one_game_site_has_its_own_start_logo_links_and_special(purrzle, built, launch, clock):
    edit_config(built, "[daily]", SETTINGS)
    built.overrides.mkdir()
    Image.new("RGB", (300, 150), "#204060").save(built.overrides / "logo.jpg")
    clock("2026-10-06 09:00")
    credit = ("--title", "Annas <b>Rätsel", "--author", "猫田")
    file = write_file(built.root / "mine", UNIQUE)
    assert purrzle("import", "cats", file, "--date", "2026-10-07", *credit).code == 0
    player = launch("", script=LISTEN)
    page = player.page
    expect(page.get_by_role("heading", level=1)).to_have_text("Hoot & solve")
    expect(page.locator(".brand img")).to_have_js_property("naturalWidth", 192)
    expect(player.button("App Store")).to_have_attribute("href", "https://apps.example.org/owl")
    expect(page.locator("footer").get_by_text("<i>Imprint")).to_have_js_property(
        "href", f"{player.site}privacy/?a=1&b=2"
    )
    page.locator('[data-daily="cats"]').click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Cat Sudoku Daily #2")
    expect(page.locator("#credit")).to_have_text("Annas <b>Rätsel by 猫田")
    expect(page.locator("#about")).to_contain_text("Is there an app?")
    player.win_cats(built.read_banks()["cats-specials"].rows[0])
    assert "Daily #2" in player.copied()
    assert page.evaluate("heard") == [
        ["purrzle:start", "cats", "", "2026-10-07", None],
        ["purrzle:end", "cats", "", "2026-10-07", "won"],
    ]
    player.press("Owl <Puzzles> home", "Archive")
    expect(page.locator("#days a")).to_have_text(["6", "7"])
    player.press("6 October").expect_board(built.read_banks()["cats-daily"].rows[6]["board"])
    expect(page.locator("#credit")).to_be_hidden()


def test_a_named_origin_is_admitted_and_the_privacy_page_says_so(built, launch, tmp_path):
    write_file(tmp_path / "counter/count.js", "document.title = 'counted'")
    with served(tmp_path / "counter") as counter:
        edit_config(built, "[daily]", f"[site]\nallow = ['{counter}']\n[daily]")
        head = f'{{% block head %}}<script defer src="{counter}count.js"></script>{{% endblock %}}'
        write_file(
            built.overrides / "pages/_base.html", '{% extends "_default/_base.html" %}' + head
        )
        page = launch("privacy/").page
        expect(page).to_have_title("counted")
        expect(page.locator("main")).to_contain_text(counter.rstrip("/"))
        expect(page.locator("main")).not_to_contain_text("loads nothing from other sites")


@pytest.mark.sweep
def test_the_reports_pictures_play_their_boards(purrzle, built, launch, tmp_path, clock):
    clock("2026-10-12 09:00")
    assert purrzle("report").code == 0
    # The two days that are banked. The rest of the four weeks are repeats.
    pictures = r'href="http://127.0.0.1:8000/(\S+)"(?:(?!</a>).)*<b>(?:Mon 12 Oct|Tue 13 Oct|1)</b>'
    links = re.findall(pictures, (tmp_path / "report.html").read_text(), re.S)
    rows = [row for bank in built.read_banks().values() if bank.is_daily for row in bank.rows[12:]]
    player, played = launch(None), []
    for link in (link for link in links if "drawn=" not in link):
        board = player.go(html.unescape(link)).board
        # A cat board's link letters each region by its colour.
        need, colon, grid = board.rpartition(":")
        is_cats = link.startswith("cats")
        played.append(need + colon + write_board(grid.replace("/", "")) if is_cats else board)
    assert sorted(played) == sorted(row["board"] for row in rows if not row.get("colours"))
    picture = player.second_tab(html.unescape(links[-1]))
    expect(picture.page.locator('[data-tone="bold"][data-colour="orange"]').first).to_be_visible()
    player.click(*rows[-1]["par_line"])
    player.expect_status("won")


@pytest.mark.sweep
def test_an_embedded_board_stands_alone_and_links_back(visit, site, tmp_path):
    frame = f'<iframe src="{site}cats/daily/?date=2026-10-05&embed" width=360 height=640></iframe>'
    write_file(tmp_path / "index.html", f"<link rel=icon href=data:,><input autofocus>{frame}")
    with served(tmp_path) as other_site:
        player = visit("", site=other_site, hasty=True, viewport={"width": 800, "height": 800})
        board = player.page.frame_locator("iframe")
        expect(board.locator("[data-cell]")).to_have_count(36)
        expect(player.page.locator("input")).to_be_focused()
        expect(board.locator("a:visible")).to_have_text(["Purrzle"])
        with player.context.expect_page() as opened:
            board.get_by_role("link").click()
        expect(opened.value).to_have_url(f"{site}cats/daily/?date=2026-10-05")
    player = visit("sudoku/?embed").press("Easy")
    player.expect_status("playing")
    player.reload().expect_status("playing")
    expect(player.page.locator("footer")).to_be_hidden()


@pytest.mark.sweep
def test_a_series_has_its_own_board_streak_archive_and_share_line(visit, committed):
    row = committed["sudoku-daily-easy"].rows[7]
    saved = {"result:sudoku:daily-easy:2026-10-06": won_on("2026-10-06")}
    player = visit("", saved=saved, script=LISTEN)
    player.press("Easy Sudoku").expect_board(row["board"])
    player.win_sudoku(row)
    copied = player.copied()
    assert copied.startswith("Sudoku Easy #8 — ") and "/sudoku/daily/easy/" in copied
    assert player.page.evaluate("heard")[1] == [
        "purrzle:end",
        "sudoku",
        "easy",
        "2026-10-07",
        "won",
    ]
    streaks = player.go("stats/").page.locator("#sudoku .streaks li")
    expect(streaks).to_have_text(["Easy daily 2 wins 2-day streak"])
    player.go("archive/?game=sudoku")
    expect(player.page.locator('#days [data-standing="won"]')).to_have_count(0)
    player.press("Easy", "6 October, won on the day")
    player.expect_board(committed["sudoku-daily-easy"].rows[6]["board"])


@pytest.mark.sweep
def test_a_restart_is_a_new_start_and_a_reload_midway_is_not(visit):
    player = visit("cats/free/", script=LISTEN)
    player.cell(0).click()
    assert player.page.evaluate("heard") == [["purrzle:start", "cats", None, None, None]]
    player.reload().expect_status("playing")
    assert player.page.evaluate("heard") == []
    assert len(player.press("Restart").page.evaluate("heard")) == 1
