import json
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from pipeline.banks.data_folder import DataFolder
from pipeline.commands.serve import SiteHandler
from pipeline.config.settings import load_config
from pipeline.site.translation.language import Language
from pipeline.stages.render import render
from tests.browser.player import DROPPED, SUB_PATH
from tests.helpers import ROOT, sampled, write_file
from tools.browser import served

UPDATE = "navigator.serviceWorker.getRegistration().then((found) => found.update().catch(() => {}))"
ASSETS = re.compile(r"assets/\w+/")


@contextmanager
def host_of(dist, tmp_path):
    """A host with the habits of real ones, which can be deployed to and switched off."""

    class Host(SiteHandler):
        is_up = True
        lowers_pages = False
        missing = "nothing at all"
        folder = shutil.copytree(dist, tmp_path / "host" / SUB_PATH)

        def do_GET(self):
            if not self.is_up:
                self.close_connection = True
            elif self.missing in self.path:
                self.send_error(404)
            elif (assets := ASSETS.search(self.path)) and not (self.folder / assets[0]).exists():
                self.send_error(DROPPED)
            elif self.path.endswith("/index.html"):
                self.redirect(self.path.removesuffix("index.html"))
            elif self.lowers_pages and "/assets/" not in self.path and not self.path.islower():
                self.redirect(self.path.lower())
            else:
                super().do_GET()

        def redirect(self, path):
            self.send_response(308)
            self.send_header("Content-Length", "0")
            self.send_header("Location", path)
            self.end_headers()

        def send_header(self, keyword, value):
            is_caching = keyword == "Cache-Control"
            super().send_header(keyword, self.caching if is_caching else value)

        caching = "max-age=600"

        @classmethod
        def deploy(cls, banks, note, *games):
            """With one game, the worker has about half as many files to fetch."""
            write_file(tmp_path / "data/config.toml", f"site.games = {list(games)}")
            data = DataFolder(tmp_path / "data")
            (data.overrides / "static/css").mkdir(parents=True, exist_ok=True)
            (data.overrides / "static/css/custom.css").write_text(f":root {{ --release: {note}; }}")
            render(banks, load_config(data.root), [Language()], data, cls.folder)

    with served(Host.folder.parent, Host) as address:
        Host.site = f"{address}{SUB_PATH}/"
        yield Host


@pytest.fixture
def host(dist, tmp_path):
    with host_of(dist, tmp_path) as running:
        yield running


def first_visit(visit, host, route):
    return visit(route, site=host.site, service_workers="allow", now=None)


def wait_until_ready(player):
    player.press("Settings")
    expect(player.page.locator("#offline-status")).to_have_text(
        "Ready to play offline", timeout=60_000
    )
    player.keys("Escape")


def note_of(player):
    return player.page.evaluate("getComputedStyle(document.body).getPropertyValue('--release')")


@pytest.mark.sweep
def test_after_one_visit_everything_opens_with_no_connection(visit, host, committed):
    host.caching = "no-store"
    player = first_visit(visit, host, "privacy/")
    wait_until_ready(player)
    host.is_up = False
    for route in ("cats/", "cats/free/?pack=free-11-hard", "trap/"):
        player.go(route).expect_status("playing")
    cats, sudoku, trap = (committed[f"{one}-daily"].rows[5] for one in ("cats", "sudoku", "trap"))
    player.go("cats/daily/?date=2026-10-05").press("Hint").win_cats(cats)
    expect(player.ending).to_be_visible()
    player.go("sudoku/daily/index.html?date=2026-10-05").press("Hint").win_sudoku(sudoku)
    expect(player.ending).to_be_visible()
    player.go("trap/daily?date=2026-10-05").click(*trap["par_line"])
    expect(player.ending).to_be_visible()
    player.reload().expect_status("won")
    player.go("sudoku/").press("Hard").expect_status("playing")
    player.go("cats/custom/?board=AAAA/BACC/BBBC/BDBB").expect_status("playing")
    expect(player.go("learn/cats/squeeze/").page.locator(".message")).to_contain_text("spot it")
    manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], host.site)


@pytest.mark.sweep
def test_an_operators_own_files_do_not_stop_the_worker(visit, host, committed, tmp_path):
    for name, text in {
        "root/index.html": "<title>Mine</title><link rel=icon href=data:,><h1>Our club</h1>",
        "root/manifest.webmanifest": "{}",
        "static/notes #1 100%.txt": "hello",
        "static/old.htm": "<p>hello",
    }.items():
        (tmp_path / "data/site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "data/site" / name).write_text(text)
    host.deploy(committed, "first", "trap")
    host.caching = "no-store"
    player = first_visit(visit, host, "privacy/")
    wait_until_ready(player)
    host.is_up = False
    player.go("trap/").expect_status("playing")
    expect(player.go("").page.get_by_role("heading")).to_have_text("Our club")


@pytest.mark.sweep
def test_it_is_not_called_ready_while_a_file_is_missing(visit, host, committed):
    host.deploy(committed, "first", "trap")
    host.missing = "trap/daily/9.bin"
    player = first_visit(visit, host, "")
    has_failed = """async () => {
      const { installing } = await navigator.serviceWorker.register("sw.js");
      await new Promise((done) => { installing.onstatechange = done; });
      return installing.state;
    }"""
    assert player.page.evaluate(has_failed) == "redundant"
    status = player.press("Settings").page.locator("#offline-status")
    expect(status).not_to_contain_text("Ready to play")
    host.missing = "nothing at all"
    wait_until_ready(player.reload())


@pytest.mark.parametrize("games", sampled([["trap"], ["sudoku"], ["trap", "cats"]]))
def test_a_subset_of_the_games_works_offline_and_keeps_the_saves_of_the_rest(
    visit, host, committed, games
):
    host.deploy(committed, "first", *games)
    player = first_visit(visit, host, "")
    wait_until_ready(player)
    player.context.set_offline(True)
    cards = player.go("").page.locator("[data-daily]")
    assert cards.evaluate_all("all => all.map(card => card.dataset.daily)") == games
    expect(cards.locator("[data-preview]")).to_have_count(len(games))
    for game in games:
        player.go(f"{game}/daily/").expect_status("playing")
    expect(player.go("archive/").page.locator("#days td")).to_have_count(42)
    expect(player.go("stats/").page.locator("#nothing-yet")).to_be_visible()
    released = ROOT / "tests/release/version-1/saves.json"
    player.press("Settings").page.locator("#import-file").set_input_files(released)
    expect(player.page.locator("#saves-status")).to_contain_text("Imported")
    with player.page.expect_download() as download:
        player.press("Export")
    exported = json.loads(download.value.path().read_text())["entries"]
    assert exported.items() >= json.loads(released.read_text())["entries"].items()


@pytest.mark.sweep
def test_an_update_in_mid_game_is_offered_whole_and_loses_nothing(visit, host, committed):
    host.deploy(committed, "first", "cats")
    player = first_visit(visit, host, "cats/free/?pack=free-5-easy")
    player.page.evaluate("caches.open('purrzle:/neighbour/:old')")
    wait_until_ready(player)
    player.cell(0).click()
    other = player.second_tab("cats/free/")
    host.deploy(committed, "second", "cats")
    assert (note_of(player.reload()), player.cells_in("cross")) == ("first", [0])
    player.page.evaluate(UPDATE)
    expect(player.page.get_by_text("A new version is ready")).to_be_visible(timeout=60_000)
    assert (
        player.page.locator(".toast").bounding_box()["y"]
        >= player.page.locator(".bar").bounding_box()["height"]
    )
    with player.page.expect_navigation():
        player.press("Reload")
    assert (player.cells_in("cross"), note_of(player)) == ([0], "second")
    # The tab that has not reloaded still gets its own release's files, which the host has dropped.
    other.page.get_by_label("Size").select_option("10")
    expect(other.page.locator("[data-cell]")).to_have_count(100)
    assert "purrzle:/neighbour/:old" in player.page.evaluate("caches.keys()")


@pytest.mark.sweep
def test_a_page_says_what_it_needs_without_javascript_or_from_a_file(browser, site, dist):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site}cats/")
        expect(page.locator(".notice:visible")).to_contain_text(
            "need JavaScript", use_inner_text=True
        )
    with browser.new_page() as page:
        page.goto((dist / "cats/index.html").as_uri())
        expect(page.locator(".notice:visible")).to_contain_text("make serve")
