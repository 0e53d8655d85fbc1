import pytest
from playwright.sync_api import expect

from tests.browser.player import journey_up_to


@pytest.fixture
def daily(committed):
    return committed["cats-daily"].rows[7]


def wrong_squares(row):
    return [cell for cell in range(row["size"] ** 2) if cell not in row["solution"]]


def test_a_lost_heart_survives_undo_and_reload_until_a_restart(visit, daily):
    player = visit("cats/daily/")
    wrong = wrong_squares(daily)
    player.place_cats(wrong[:1])
    player.press("Undo").reload()
    assert (player.cells_in("mistake"), player.stat("hearts")) == (wrong[:1], 2)
    player.place_cats(wrong[1:3])
    player.reload().expect_status("lost")
    player.ending.get_by_role("button", name="Restart").click()
    assert (set(player.states()), player.stat("hearts")) == ({"empty"}, 3)


def test_restart_resets_all_but_the_cat_helps_and_can_be_taken_back(visit, daily):
    player = visit("cats/daily/", saved={"settings": {"autoCross": False}})
    player.press("Cat help", "Use one", "Hint").wait(100)
    assert [player.stat(name) for name in ("hints", "helps", "score")] == [4, 4, 50]
    before = player.states()
    player.press("Restart")
    assert [player.stat(name) for name in ("hints", "helps", "score")] == [5, 4, 0]
    assert player.stat("seconds") < 100
    player.press("Restart", "Take it back")
    assert (player.states(), player.stat("hints")) == (before, 4)


def test_one_balance_of_helps_serves_both_modes_and_runs_out(visit, daily):
    player = visit("cats/").press("Cat help")
    expect(player.message).to_contain_text(
        "costs 25 points. You get 5 in all, and they never refill"
    )
    assert (player.press("Not now").stat("helps"), len(player.cells_in("cat"))) == (5, 2)
    helped = player.press("Cat help", "Use one").cells_in("cat")
    player.press("Undo").reload().press("Cat help")
    assert (player.cells_in("cat"), player.stat("score")) == (helped, 75)
    assert player.go("cats/daily/").stat("helps") == 4
    player.press(*["Cat help"] * 4)
    expect(player.page.locator('[data-action="help"]')).to_be_hidden()
    assert (player.stat("helps"), len(player.cells_in("cat"))) == (0, 4)
    player.win_cats(daily)


def test_the_bulb_explains_its_crosses_in_the_boards_colours(visit, committed):
    row = next(
        row
        for row in committed["cats-daily"].rows[:7]
        if min(map(row["board"].count, "ABCDEF")) > 1
    )
    player = visit(f"cats/daily/?date={row['date']}").press("Hint")
    crosses = player.cells_in("cross")
    assert 1 <= len(crosses) <= 3
    assert set(crosses) <= set(player.lit("out")) - set(row["solution"])
    assert player.stat("hints") == 4
    colour = player.message.locator(".chip").first.get_attribute("data-colour")
    expect(player.cell(player.lit("reason")[0])).to_have_attribute("data-colour", colour)
    lit = player.lit("out")
    player.page.locator("#game").get_by_label("Region letters").check()
    assert player.lit("out") == lit


@pytest.mark.sweep
def test_the_bulb_is_free_when_it_only_points(visit):
    player = visit("cats/").press("Hint")
    assert player.lit("target") in ([4], [11])
    player.cell(11).click()
    player.press("Hint")
    expect(player.message).to_contain_text("A cat belongs under the ringed cross")
    assert (player.lit("target"), player.stat("hints")) == ([11], 5)
    player.place_cats([4, 11])
    expect(player.ending).to_contain_text("Every cat is home")


def test_the_timer_pauses_while_hidden_survives_a_reload_and_stops_at_the_end(visit, daily):
    player = visit("cats/daily/")
    player.cell(0).click()
    player.wait(600)
    player.hide()
    player.wait(5000)
    player.hide(False)
    assert 600 <= player.reload().stat("seconds") < 700
    player.win_cats(daily)
    final = player.stat("seconds")
    player.wait(600)
    assert player.stat("seconds") == player.reload().stat("seconds") == final


def test_the_end_of_a_replay_shows_its_time_and_the_first(visit, committed):
    player = visit("cats/?level=3", saved=journey_up_to(4))
    row = committed["cats-journey"].rows[2]
    player.expect_board(row["board"])
    player.wait(120)
    player.win_cats(row)
    expect(player.ending).to_contain_text("Your first solve took 1:00")
    expect(player.ending.locator(".result")).to_contain_text("2:0")


@pytest.mark.parametrize(("zone", "slot"), [("Pacific/Kiritimati", 9), ("Pacific/Pago_Pago", 7)])
def test_the_daily_follows_the_local_date(visit, committed, zone, slot):
    player = visit("cats/daily/", timezone_id=zone, now="2026-10-07T10:30:00Z")
    player.expect_board(committed["cats-daily"].rows[slot - 1]["board"])


def free_deck(committed, size, level):
    rows = committed["cats-free"].rows
    return [row for row in rows if (row["size"], row["level"]) == (size, level)]


def test_free_play_works_through_the_chosen_pack(visit, committed):
    player = visit("cats/free/")
    player.page.get_by_label("Size").select_option("11")
    player.page.get_by_label("Level", exact=True).select_option("hard")
    first, second = free_deck(committed, 11, "hard")[:2]
    player.win_cats(first)
    player.press("Next board").expect_board(second["board"])
    player.reload().expect_board(second["board"])


def test_free_play_is_relaxed_until_hearts_are_switched_on(visit, committed):
    row = free_deck(committed, 9, "hard")[0]
    player = visit("cats/free/?pack=free-9-hard", saved={"settings": {"autoCross": False}})
    player.place_cats(row["solution"][:1])
    assert player.press("Hint").page.locator('[data-kind="known"]').count() > 15
    assert len(player.cells_in("cross")) <= 3
    expect(player.page.locator('[data-stat="hints"]')).to_be_hidden()
    player.press("Restart").place_cats([0, 1])
    expect(player.page.locator('[data-kind="clash"]')).to_have_count(2)
    expect(player.message).to_contain_text("has its cat already")
    expect(player.page.locator('[data-stat="hearts"]')).to_be_hidden()
    player.page.get_by_role("switch", name="Hearts").check()
    expect(player.page.locator('[data-stat="hearts"]')).to_be_visible()
    player.place_cats(wrong_squares(row)[:1])
    assert player.stat("hearts") == 2


@pytest.mark.sweep
def test_what_a_bulb_does_not_cross_stays_striped_and_the_next_moves_on(visit, committed):
    row = free_deck(committed, 11, "hard")[0]
    player = visit("cats/free/?pack=free-11-hard").press("Hint")
    first, sentence = set(player.lit("out")), player.message.inner_text()
    left = first - set(player.cells_in("cross"))
    assert left and not first & set(row["solution"])
    player.reload().expect_status("playing")
    assert set(player.lit("out")) == left
    assert not first & set(player.press("Hint").lit("out"))
    assert player.message.inner_text() != sentence
    player.keys("Escape")
    assert set(player.lit("out")) >= left


def test_a_lost_heart_says_why(visit):
    player = visit("cats/", saved={"settings": {"autoCross": False, "catsTutorial": False}})
    player.place_cats([7])
    expect(player.message).to_contain_text("Cats cannot touch")
    player.go("cats/daily/").expect_status("playing")
    player.place_cats([4])
    expect(player.message).to_contain_text("A cat here leaves column 6 no room.")
    player.place_cats([0, 1])
    expect(player.ending).to_contain_text("no room")
    expect(player.ending).to_contain_text("it still counts for your streak")


@pytest.mark.sweep
def test_a_first_win_asks_to_be_kept_and_shares_no_free_bulb(visit, daily):
    count = "asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++asked"
    player = visit("cats/daily/", script=count)
    player.expect_status("playing")
    player.place_cats(daily["solution"][:-1])
    assert (player.press("Hint").stat("hints"), player.page.evaluate("asked")) == (5, 0)
    player.win_cats(daily)
    copied = player.copied()
    assert ("0 hints" in copied, player.page.evaluate("asked")) == (True, 1)


@pytest.mark.sweep
def test_escape_closes_a_hint_and_the_hearts_switch_keeps_the_way_back(visit):
    player = visit("cats/free/?pack=free-7-hard")
    player.cell(0).focus()
    player.keys("h")
    assert player.lit("reason") or player.lit("target")
    player.keys("Escape")
    assert player.lit("reason") + player.lit("target") == []
    player.keys("c")
    player.press("Restart")
    player.page.get_by_label("Hearts", exact=True).first.check()
    expect(player.message).to_contain_text("costs a heart")
    player.page.get_by_label("Hearts", exact=True).first.uncheck()
    player.press("Take it back")
    assert player.cells_in("cat") == [0]
