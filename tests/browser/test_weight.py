import gzip

import pytest

from tests.support import contents

GAMES = ["cats/", "cats/daily/", "cats/free/", "sudoku/", "sudoku/daily/", "trap/", "trap/daily/"]


@pytest.mark.parametrize("route", GAMES)
def test_a_first_visit_is_playable_within_100_kb(visit, dist, route):
    player, requests = visit(None), set()
    player.context.on("request", lambda request: requests.add(request.url))
    player.go(route)
    if route == "sudoku/":
        player.press("Expert")
    player.expect_status("playing")
    assert [url for url in requests if not url.startswith(player.site)] == []
    paths = [dist / url.removeprefix(player.site) for url in requests]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    assert 20_000 < sum(len(gzip.compress(file.read_bytes())) for file in files) < 100_000


def test_the_whole_site_is_small(dist):
    files = contents(dist).values()
    assert sum(map(len, files)) < 2_000_000
    assert sum(len(gzip.compress(content)) for content in files) < 1_500_000
