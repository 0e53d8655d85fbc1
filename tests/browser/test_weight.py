import gzip
from datetime import datetime, timedelta

import pytest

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


@pytest.mark.parametrize("route", GAMES)
def test_a_first_visit_is_playable_within_60_kb(visit, dist, route):
    player, requests = visit(None, cold=True), set()
    # What waits for an idle moment never comes, however slow the machine is.
    player.page.clock.pause_at(datetime.fromisoformat(NOW) + timedelta(minutes=1))
    player.context.on("request", lambda request: requests.add(request.url))
    player.go(route)
    if route == "sudoku/":
        player.button("Expert").dispatch_event("click")
    player.expect_status("playing")
    if "killer" in route:
        player.page.locator(".cages").wait_for()
    else:
        assert [url for url in requests if "killer" in url] == []
    assert [url for url in requests if not url.startswith(player.site)] == []
    # A headless shell does not fetch the tab's icon, and players' browsers do.
    icon = player.page.locator("link[rel=icon]").evaluate("link => link.href")
    assert 20_000 < gzipped_bytes(dist, player.site, requests | {icon}) < 60_000


def test_the_whole_site_is_small(dist):
    files = contents(dist).values()
    assert sum(map(len, files)) < 3_500_000
    assert sum(len(gzip.compress(content)) for content in files) < 2_000_000
