import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import load_config
from pipeline.site.translation.catalogues import load_languages
from pipeline.stages.render import render
from tests.browser.test_offline import host_of
from tests.helpers import write_file
from tests.pseudo import CODE


def wait_until_ready(player):
    player.tap('[data-opens="settings"]')
    player.page.locator("#offline-status[data-status=ready]").wait_for(timeout=60_000)
    player.keys("Escape")


def switch_to(player, name):
    player.tap('[data-opens="settings"]')
    with player.page.expect_navigation():
        player.page.get_by_role("link", name=name).click()


@pytest.mark.sweep
@pytest.mark.parametrize(
    "route", ["cats/free/?pack=free-5-easy&number=7", "cats/daily/?date=2026-10-02", "trap/"]
)
def test_the_switch_keeps_the_board_and_its_moves(visit, translated_site, route):
    player = visit(route, site=translated_site)
    player.expect_status("playing")
    player.cell(0).click()
    board, states = player.board, player.states()
    switch_to(player, "Deutsch")
    player.expect_board(board)
    assert (player.states(), player.page.locator("html").get_attribute("lang")) == (states, "de")
    requests = []
    player.context.on("request", lambda request: requests.append(request.url))
    player.reload().expect_board(board)
    assert set(re.findall(r"/(js[^/]*)/", " ".join(requests))) == {"js-de"}
    switch_to(player, "English")
    player.expect_board(board)
    assert player.page.url.startswith(translated_site + route.partition("?")[0])


def test_a_win_counts_in_every_language_and_is_shared_in_its_own(visit, translated_site, committed):
    player = visit("de/cats/daily/", site=translated_site)
    player.win_cats(committed["cats-daily"].rows[7])
    player.tap("#ending button:not([data-icon])")
    _, counts, _, link = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (counts[:8], link) == ("0 Fehler", f"{translated_site}de/cats/daily/?date=2026-10-07")
    expect(player.go("de/").page.locator("#today")).to_have_text("Mittwoch, 7. Oktober")
    expect(player.go("").page.locator('[data-daily="cats"]')).to_contain_text("1-day streak")


def test_plurals_and_lists_follow_the_language(visit, translated_site):
    words = """async () => {
      const script = document.querySelector("script[type=module]").src;
      const { t, listed } = await import(new URL("../support/words.js", script));
      const forms = { one: "a{count}", few: "b{count}", other: "c{count}" };
      const counted = [1, 3, 21, 12345].map((count) => t(forms, { count }));
      return [...counted, listed(["1", "2"], "disjunction").join("")];
    }"""
    page = visit(f"{CODE}/privacy/", site=translated_site).page
    assert page.evaluate(words) == ["a1", "b3", "a21", "c12\u00a0345", "1 \u0430\u0431\u043e 2"]


@pytest.mark.sweep
def test_only_the_languages_that_were_opened_are_kept_offline(visit, translated_dist, tmp_path):
    with host_of(translated_dist, tmp_path) as host:
        host.caching = "no-store"
        player = visit("de/privacy/", site=host.site, service_workers="allow", now=None)
        wait_until_ready(player)
        switch_to(player, "Українська")
        wait_until_ready(player)
        host.is_up = False
        player.go(f"{CODE}/trap/daily/").expect_status("playing")
        # English was never opened, so a language that was stands in for it.
        player.go("cats/daily/?date=2026-10-05").expect_status("playing")
        assert player.page.url == f"{host.site}de/cats/daily/?date=2026-10-05"
        expect(player.page.locator(".toast")).to_contain_text("online sein")


@pytest.mark.sweep
def test_the_page_that_is_open_is_kept_before_the_rest_of_its_language(
    visit, translated_dist, tmp_path
):
    with host_of(translated_dist, tmp_path) as host:
        host.caching = "no-store"
        player = visit("trap/daily/", site=host.site, service_workers="allow", now=None)
        wait_until_ready(player)
        # The rest of German never comes.
        host.missing = "/js-de/cats/"
        switch_to(player, "Deutsch")
        player.expect_status("playing")
        host.is_up = False
        player.reload().expect_status("playing")
        assert player.page.locator("html").get_attribute("lang") == "de"


@pytest.mark.sweep
def test_a_regional_language_works_offline_where_the_host_lowers_its_folder(
    visit, committed, tmp_path
):
    data = DataFolder(tmp_path / "data")
    write_file(data.config, "site.games = ['trap']\nsite.languages = ['en', 'de-CH']")
    config = load_config(data.root)
    render(committed, config, load_languages(config, data.overrides), data, tmp_path / "dist")
    with host_of(tmp_path / "dist", tmp_path) as host:
        host.caching, host.lowers_pages = "no-store", True
        (host.folder / "de-CH").rename(host.folder / "de-ch")
        player = visit("de-CH/privacy/", site=host.site, service_workers="allow", now=None)
        assert player.page.url == f"{host.site}de-ch/privacy/"
        wait_until_ready(player)
        host.is_up = False
        for route in ("de-ch/trap/daily/", "de-CH/trap/", "de-ch/trap"):
            player.go(route).expect_status("playing")
            assert player.page.locator("html").get_attribute("lang") == "de-CH"


@pytest.mark.sweep
@pytest.mark.parametrize("way_back", ["language", "history"])
def test_a_finished_random_game_is_there_on_coming_back(
    visit, translated_site, committed, way_back
):
    row = committed["trap-daily"].rows[0]
    query = urlencode({"board": row["board"], "tie": row["tie_seed"]})
    player = visit(f"trap/?{query}", site=translated_site, now=None)
    player.click(*row["par_line"])
    player.expect_status("won")
    if way_back == "language":
        switch_to(player, "Deutsch")
    else:
        player.go("stats/").page.go_back()
    player.expect_status("won")
    player.go("stats/").go("trap/").expect_status("playing")
