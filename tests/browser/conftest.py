import pytest

from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import load_config
from pipeline.site.translation.catalogues import load_languages
from pipeline.stages.render import render
from tests.browser.player import SUB_PATH, Player
from tests.browser.tabs import BLANK, UsedTabs
from tests.helpers import made_once, write_file
from tests.pseudo import CODE, write_pseudo_catalogue
from tools.browser import chromium, served


@pytest.fixture(scope="session")
def browser():
    with chromium("--disable-gpu", "--disable-audio-output") as running:
        yield running


def rendered(name, settings, banks, tmp_path_factory):
    """Always under a sub-path, where an absolute link would break."""

    def make(folder):
        data = DataFolder(folder / "data")
        write_file(data.root / "config.toml", f"[site]\n{settings}")
        if CODE in settings:
            write_pseudo_catalogue(data)
        write_file(folder / "index.html", BLANK)
        config = load_config(data.root)
        render(banks, config, load_languages(config, data.overrides), data, folder / SUB_PATH)

    return made_once(tmp_path_factory, name, make) / SUB_PATH


@pytest.fixture(scope="session")
def dist(tmp_path_factory, committed):
    settings = f'base_url = "https://example.org/{SUB_PATH}/"'
    return rendered("host", settings, committed, tmp_path_factory)


@pytest.fixture(scope="session")
def translated_dist(tmp_path_factory, committed):
    settings = f'base_url = "https://example.org/{SUB_PATH}/"\nlanguages = ["en", "de", "{CODE}"]'
    return rendered("translated", settings, committed, tmp_path_factory)


@pytest.fixture(scope="session")
def site(dist):
    with served(dist.parent) as address:
        yield f"{address}{SUB_PATH}/"


@pytest.fixture(scope="session")
def translated_site(translated_dist):
    with served(translated_dist.parent) as address:
        yield f"{address}{SUB_PATH}/"


@pytest.fixture(scope="session")
def used_tabs(browser, site):
    return UsedTabs(browser, site.removesuffix(f"{SUB_PATH}/"))


@pytest.fixture
def visit(browser, site, used_tabs):
    """Opens a route as a new player. Any error fails it, a blocked request included.

    With no route nothing is opened yet. A `cold` player has an empty cache.
    """
    players = []

    def open_route(route, cold=False, **options):
        if not cold and not options.keys() & {"site", "service_workers"}:
            options["tabs"] = used_tabs
        players.append(Player(browser, options.pop("site", site), **options))
        return players[-1] if route is None else players[-1].go(route)

    yield open_route
    for player in players:
        player.leave()
    for player in players:
        expected = player.expected_problem
        assert [one for one in player.problems if not (expected and expected in one)] == []
