import pytest

from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import load_config
from pipeline.site.translation.language import Language
from pipeline.stages.render import render
from tests.browser.player import SUB_PATH, Player
from tests.browser.tabs import UsedTabs
from tests.helpers import ROOT
from tools.browser import chromium, served


@pytest.fixture(scope="session")
def browser():
    with chromium("--disable-gpu", "--disable-audio-output") as running:
        yield running


@pytest.fixture(scope="session")
def dist(tmp_path_factory, committed):
    folder = tmp_path_factory.mktemp("host") / SUB_PATH
    config = load_config(ROOT / "data")
    site = config.site.model_copy(update={"base_url": f"https://example.org/{SUB_PATH}/"})
    config = config.model_copy(update={"site": site})
    render(committed, config, [Language()], DataFolder(ROOT / "data"), folder)
    return folder


@pytest.fixture(scope="session")
def site(dist):
    """Always under a sub-path, where an absolute link would break."""
    with served(dist.parent) as address:
        yield f"{address}{SUB_PATH}/"


@pytest.fixture(scope="session")
def used_tabs(browser, site):
    return UsedTabs(browser, site)


@pytest.fixture
def visit(browser, site, used_tabs):
    """Opens a route as a new player. Any error fails it, a blocked request included.

    With no route, the player has a tab that has never loaded anything.
    """
    players = []

    def open_route(route, **options):
        if route is not None and not options.keys() & {"site", "service_workers"}:
            options["tabs"] = used_tabs
        players.append(Player(browser, options.pop("site", site), **options))
        return players[-1] if route is None else players[-1].go(route)

    yield open_route
    for player in players:
        player.leave()
    for player in players:
        expected = player.expected_problem
        assert [one for one in player.problems if not (expected and expected in one)] == []
