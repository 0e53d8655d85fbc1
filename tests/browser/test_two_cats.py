import re

from playwright.sync_api import expect

TODAY = 8


def needs(player):
    return player.page.locator(".overlay .need")


def test_the_daily_counts_to_two_and_is_won_like_any_other(visit, committed):
    row = committed["cats-daily-two"].rows[TODAY - 1]
    size, (first, second) = row["size"], row["solution"][:2]
    player = visit("cats/daily/two/")
    player.expect_board(row["board"])
    expect(player.page.get_by_role("heading", level=1)).to_contain_text(
        "Two-Cat", use_inner_text=True
    )
    expect(needs(player)).to_have_count(2 * size)
    player.place_cats([first])
    expect(needs(player)).to_have_count(2 * size - 1)
    assert player.states()[second] == "empty"
    expect(player.cell(first)).to_have_attribute("aria-label", re.compile("needs 1 cat"))
    player.place_cats([second])
    assert player.states()[:size].count("cross") == size - 2
    far = next(cell for cell in range(size) if min(abs(cell - first), abs(cell - second)) > 1)
    player.place_cats([far])
    expect(player.message).to_contain_text("both its cats already")
    assert player.stat("hearts") == 3
    player.reload().press("Hint")
    expect(player.message.get_by_role("link")).to_be_visible()
    assert set(player.lit("target")) <= set(row["solution"])
    assert not set(player.lit("out")) & set(row["solution"])
    player.win_cats(row)
    assert player.stat("streak") == 1
    assert "cats/daily/two/" in player.copied()


def test_the_first_board_teaches_and_leads_on(visit):
    player = visit("cats/free/?pack=free-two-9-easy").press("Show me how")
    for words in ("one at each end", "each need a second cat"):
        expect(player.message).to_contain_text(words)
        player.place_cats(player.lit("target"))
    expect(player.message).to_contain_text("Over to you")
    for _ in range(4):
        while not player.press("Hint").lit("target"):
            assert player.lit("out")
        player.place_cats(player.lit("target"))
    player.expect_status("won")
    player.press("Free play").page.locator("#free-size").select_option("two-11")
    expect(player.page.locator("[data-cell]")).to_have_count(121)
    expect(player.message.get_by_role("link")).to_have_count(0)
    player.page.locator("#free-size").select_option("7")
    expect(needs(player)).to_have_count(0)
    expect(player.page.get_by_role("heading", level=1)).not_to_contain_text(
        "Two", use_inner_text=True
    )


def test_a_one_cat_page_loads_nothing_for_two(visit):
    player, requests = visit(None, cold=True), []
    player.context.on("request", lambda request: requests.append(request.url))
    player.go("cats/daily/").press("Hint")
    expect(player.message.get_by_role("link")).to_be_visible()
    assert [url for url in requests if "two" in url or "/techniques.bin" in url] == []
