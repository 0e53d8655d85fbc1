import gzip
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import NOW
from tests.helpers import contents
from tools.weight import gzipped_bytes

GAMES = [
    "cats/",
    "cats/daily/",
    "cats/daily/big/",
    "cats/daily/two/",
    "cats/free/",
    "sudoku/",
    "sudoku/daily/",
    "sudoku/daily/killer/",
    "trap/",
    "trap/daily/",
]


def first_visit(visit, route):
    """The player, and a set that gathers the addresses of all that the page asks for."""
    player, requests = visit(None, cold=True), set()
    # What waits for an idle moment never comes, however slow the machine is.
    player.page.clock.pause_at(datetime.fromisoformat(NOW) + timedelta(minutes=1))
    player.context.on("request", lambda request: requests.add(request.url))
    player.go(route)
    # A headless shell does not fetch the tab's icon, and players' browsers do.
    requests.add(player.page.locator("link[rel=icon]").evaluate("link => link.href"))
    return player, requests


@pytest.mark.parametrize("route", GAMES)
def test_a_first_visit_is_playable_within_60_kb(visit, dist, route):
    player, requests = first_visit(visit, route)
    if route == "sudoku/":
        player.button("Expert").dispatch_event("click")
    player.expect_status("playing")
    if "killer" in route:
        player.page.locator(".cages").wait_for()
    else:
        assert [url for url in requests if "killer" in url] == []
    assert [url for url in requests if not url.startswith(player.site)] == []
    assert 20_000 < gzipped_bytes(dist, player.site, requests) < 60_000


def test_the_home_page_draws_every_board_within_60_kb_on_any_date(visit, dist):
    player, requests = first_visit(visit, "")
    expect(player.page.locator("[data-preview]")).to_have_count(9)
    assert [url for url in requests if url.endswith(("/game.js", "/state.js", "/view.js"))] == []
    todays = {url for url in requests if url.endswith(".bin")}
    decks = [(dist / url.removeprefix(player.site)).parent for url in todays]
    heaviest = [max(len(gzip.compress(file)) for file in contents(deck).values()) for deck in decks]
    assert len(heaviest) == 9
    assert gzipped_bytes(dist, player.site, requests - todays) + sum(heaviest) < 60_000


def test_the_whole_site_is_small(dist):
    files = contents(dist).values()
    assert sum(map(len, files)) < 3_500_000
    assert sum(len(gzip.compress(content)) for content in files) < 2_000_000
