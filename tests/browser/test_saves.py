import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PREFIX, journey_up_to
from tests.helpers import ROOT

BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
ROUND = "round:cats:daily:2026-10-07"


def stored(player):
    return player.page.evaluate("({ ...localStorage })")


def store(player, key, text):
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def import_file(player, text):
    file = {"name": "saves.json", "mimeType": "application/json", "buffer": text.encode()}
    player.page.locator("#import-file").set_input_files(file)
    return player.page.locator("#saves-status")


@pytest.mark.sweep
def test_two_tabs_share_a_round_and_overwrite_nothing(visit):
    first = visit("cats/daily/")
    second = first.second_tab("cats/daily/")
    first.cell(0).click()
    expect(second.cell(0)).to_have_attribute("data-state", "cross")
    second.cell(1).click()
    expect(first.cell(1)).to_have_attribute("data-state", "cross")
    second.go("cats/").press("Cat help", "Use one")
    expect(first.page.locator('[data-stat="helps"]')).to_have_attribute("data-value", "4")
    first.cell(2).click()
    second.page.close()
    assert first.reload().cells_in("cross") == [0, 1, 2]


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
@pytest.mark.sweep
def test_without_storage_the_games_play_and_say_so_once(visit, committed, script):
    levels = committed["cats-journey"].rows
    player = visit("cats/", script=script)
    player.win_cats(levels[0])
    player.press("Next level").win_cats(levels[1])
    expect(player.page.get_by_text("Progress is not being saved")).to_have_count(1)
    player.go("sudoku/").press("Easy").expect_status("playing")
    player.go("trap/").expect_status("playing")


def test_a_damaged_entry_is_set_aside_and_costs_only_itself(visit, committed):
    player = visit("privacy/", saved=journey_up_to(9))
    store(player, PREFIX + ROUND, "{not json")
    store(player, PREFIX + "settings", "[]")
    assert player.go("cats/daily/").cells_in("cross") == []
    assert stored(player)[f"{PREFIX}damaged:{ROUND}"] == "{not json"
    player.go("cats/").expect_board(committed["cats-journey"].rows[8]["board"])


def test_everything_exports_resets_and_imports_again(visit):
    player = visit("cats/daily/", saved=journey_up_to(9))
    player.press("Cat help", "Use one").go("trap/daily/").cell(0).click()
    player.go("sudoku/").press("Easy").expect_status("playing")
    player.go("").set("Dark")
    store(player, "purrzle:/neighbour/:settings", "not ours")
    before = stored(player)
    with player.page.expect_download() as download:
        player.press("Settings", "Export")
    assert stored(player.press("Reset", "Cancel")) == before
    with player.page.expect_navigation():
        player.press("Reset", "Delete")
    assert stored(player) == {"purrzle:/neighbour/:settings": "not ours"}
    expect(import_file(player.press("Settings"), "{")).to_contain_text("not a save file")
    status = import_file(player, download.value.path().read_text())
    expect(status).to_contain_text("Imported")
    assert stored(player) == before


def test_saves_of_the_first_format_still_open(visit, committed):
    """This file is never edited: every later release has to open it."""
    player = visit("").press("Settings")
    text = (ROOT / "tests/release/version-1/saves.json").read_text()
    expect(import_file(player, text)).to_contain_text("Imported")
    player.go("cats/daily/")
    assert [player.stat(name) for name in ("hearts", "hints", "helps", "score")] == [2, 4, 4, 125]
    assert player.go("trap/daily/").stat("moves") == 2
    assert len(player.go("sudoku/daily/").page.locator(".note").all()) > 20
    player.go("cats/").expect_board(committed["cats-journey"].rows[1]["board"])


def test_saves_of_release_1_1_still_open(visit):
    player = visit("").press("Settings")
    text = (ROOT / "tests/release/version-1.1/saves.json").read_text()
    expect(import_file(player, text)).to_contain_text("Imported")
    assert player.go("cats/daily/big/").cells_in("cross")[:3] == [0, 1, 2]
    marked = player.go("sudoku/daily/easy/").cell(1)
    expect(marked).to_have_accessible_name(re.compile("corner notes 1, Blue"))
    expect(player.go("cats/gallery/").page.locator("#wall")).to_contain_text("Little cat")
    expect(player.go("trap/").page.get_by_role("heading", level=1)).to_contain_text("Starter 2")


def test_saves_of_release_1_2_still_open(visit):
    player = visit("").press("Settings")
    text = (ROOT / "tests/release/version-1.2/saves.json").read_text()
    expect(import_file(player, text)).to_contain_text("Imported")
    assert player.go("cats/daily/two/").cells_in("cat") == [3, 5, 9]
    assert player.press("Go back").cells_in("cat") == [3, 5]
    assert "No hearts" in player.go("cats/daily/").copied()
    player.go("sudoku/daily/mini/").expect_status("won")
    assert player.go("sudoku/daily/killer/").cells_in("empty")[0] == 2
    assert player.press("Go back").cells_in("empty")[0] == 1


def exported(player):
    with player.page.expect_download() as download:
        player.go("").press("Settings", "Export")
    return download.value.path().read_text()


@pytest.mark.sweep
def test_a_first_try_whose_round_is_gone_can_still_be_shared_and_shown(visit):
    first = {"won": True, "on": "2026-10-07", "restarts": 0, "moves": 9}
    there = visit("trap/daily/")
    there.click(*there.cells_in("empty")[:8])
    there.expect_status("lost")
    here = visit("", saved={"result:trap:daily:2026-10-07": {"first": first}}).press("Settings")
    expect(import_file(here, exported(there))).to_contain_text("Imported")
    here.go("trap/daily/").expect_status("playing")
    expect(here.message).to_contain_text("First try: 9 moves")
    here.press("Show me").page.clock.run_for(10_000)
    expect(here.button("Copy result")).to_be_visible()


@pytest.mark.sweep
def test_a_random_game_outlasts_an_import(visit):
    player = visit("trap/")
    player.cell(player.cells_in("empty")[0]).click()
    before = player.states()
    expect(import_file(player.press("Settings"), exported(visit("")))).to_contain_text("Imported")
    with player.page.expect_navigation():
        player.keys("Escape")
    assert player.states() == before


@pytest.mark.sweep
def test_export_works_when_the_rest_of_the_site_has_gone(visit):
    player = visit("", saved=journey_up_to(9))
    player.context.route("**/assets/**", lambda route: route.fulfill(status=404))
    with player.page.expect_download() as download:
        player.press("Settings", "Export")
    text = download.value.path().read_text()
    assert json.loads(text)["entries"] == journey_up_to(9)
    expect(import_file(player, text)).to_contain_text("Reload the page")
    player.expected_problem = "404"


@pytest.mark.sweep
def test_an_installed_app_with_no_saves_says_how_to_bring_them(visit):
    is_installed = "navigator.standalone = true"
    player = visit("", script=is_installed)
    expect(player.page.get_by_text("export them from Settings there")).to_be_visible()
    expect(player.press("Import").page.locator("#import-saves")).to_be_focused()
    returning = visit("", script=is_installed, saved=journey_up_to(2))
    expect(returning.page.locator("#resume")).to_contain_text("level 2")
    expect(returning.page.locator(".toast")).to_have_count(0)
