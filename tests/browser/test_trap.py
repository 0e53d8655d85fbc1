import pytest
from playwright.sync_api import expect

from pipeline.games.trap.rules import RING, walls_of

NO_CLIPBOARD = "if (window.Clipboard) Clipboard.prototype.writeText = () => Promise.reject()"


@pytest.fixture
def daily(committed):
    return committed["trap-daily"].rows[7]


def let_it_escape(player):
    """Walls along the ring, away from wherever the cat is."""
    while player.page.locator('[data-status="playing"]').count() or not player.stat("moves"):
        (cat,) = player.cells_in("cat")
        player.click(max(RING & set(player.cells_in("empty")), key=lambda cell: abs(cell - cat)))
    player.expect_status("lost")


def test_a_daily_is_won_at_par_by_clicking_and_copied(visit, daily, site):
    player = visit("trap/daily/")
    player.expect_board(daily["board"])
    player.click(*daily["par_line"])
    player.expect_status("won")
    par = daily["par"]
    assert player.stat("moves") == par
    expect(player.ending.locator(".result")).to_have_text(f"{par} moves Par is {par}")
    labels = ["Copy result", "Next: Cat Sudoku", "Play again", "Show me par"]
    expect(player.ending.locator("a, button")).to_have_text(labels)
    copied = player.copied()
    assert copied.splitlines() == [
        f"Trap the Cat Daily #8 — trapped in {par} moves",
        f"Par {par}",
        f"🧱×{par} 😺",
        f"{site}trap/daily/?date=2026-10-07",
    ]


def test_the_first_try_has_no_undo_or_hint_and_resumes(visit, daily):
    player = visit("trap/daily/")
    player.click(*daily["par_line"][:2])
    before = player.states()
    player.press("Undo", "Hint").keys("z", "h")
    assert (player.lit("target"), player.reload().states()) == ([], before)


def test_the_first_result_stands_and_a_best_replay_is_kept_beside_it(visit, daily):
    player = visit("trap/daily/", script=NO_CLIPBOARD)
    let_it_escape(player)
    player.press("Play again").click(*daily["par_line"])
    let_it_escape(player.press("Play again"))
    player.reload().expect_status("lost")
    expect(player.ending).to_contain_text(f"{daily['par']} moves Best replay")
    text = player.press("Copy result").page.get_by_label("Text to copy")
    expect(text).to_be_focused()
    assert "Daily #8 — the cat escaped after" in text.input_value()


def test_show_me_plays_the_par_line_and_counts_for_nothing(visit, daily):
    player = visit("trap/daily/")
    let_it_escape(player)
    player.press("Show me").page.clock.run_for(10_000)
    player.expect_status("won")
    assert set(player.cells_in("wall")) == walls_of(daily["board"]) | set(daily["par_line"])
    expect(player.ending).to_contain_text("That’s par")
    expect(player.reload().ending).to_contain_text("It got away")
    expect(player.ending).not_to_contain_text("best replay")


@pytest.mark.sweep
def test_the_daily_changes_at_midnight_utc_wherever_the_player_is(visit, daily, committed):
    player = visit("trap/daily/", timezone_id="Pacific/Kiritimati", now="2026-10-07T23:50:00Z")
    player.expect_board(daily["board"])
    expect(player.page.get_by_role("timer")).to_contain_text("Next in 9:")
    player.wait(700)
    player.press("A new daily is out").expect_board(committed["trap-daily"].rows[8]["board"])


@pytest.mark.sweep
def test_a_random_game_lasts_as_long_as_the_tab_and_none_repeats(visit, committed):
    hard = [row["board"] for row in committed["trap-free"].rows if row["level"] == "hard"]
    saved = {"dealt:trap:free-hard": list(range(2, 200)), "settings": {"trapDeck": "free-hard"}}
    player = visit("trap/", saved=saved)
    first = player.board
    player.click(*player.cells_in("empty")[:1])
    before = player.states()
    assert player.reload().states() == before
    assert {first, player.second_tab("trap/").board} == set(hard[:2])
    expect(player.press("New game").message).to_contain_text("A new game")
    player.page.get_by_label("Level").select_option("Easy")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Easy")
    assert player.reload().press("Take it back").states() == before
    expect(player.page.get_by_label("Level")).to_have_value("free-hard")
    expect(player.press("Hint").message).not_to_contain_text("Thinking")
    expect(player.press("New game", "Hint").message).to_contain_text("A sure win")
    assert player.press("Undo").states() == before


@pytest.mark.sweep
def test_a_replay_of_the_daily_survives_a_reload(visit, daily):
    player = visit("trap/daily/")
    player.click(*daily["par_line"])
    player.press("Play again").click(*daily["par_line"][:2])
    assert player.reload().stat("moves") == 2
    player.click(*daily["par_line"][2:])
    expect(player.ending).to_contain_text("A replay")
    assert player.press("Play again").stat("moves") == 0


def test_a_lost_game_shows_where_it_got_away_and_hints_win_from_there(visit):
    player = visit("trap/", saved={"dealt:trap:free-easy": list(range(1, 200))})
    let_it_escape(player)
    lost_at = player.stat("moves")
    expect(player.press("Where did it get away?").message).to_contain_text("last sure win")
    turn, wall, pen = player.stat("moves"), player.lit("target"), player.lit("pen")
    assert turn < lost_at and pen and player.lit("fence") and not RING & set(pen)
    player.press("Close").expect_status("lost")
    player.press("Where did it get away?", "Play on").expect_status("playing")
    assert player.stat("moves") == turn
    expect(player.press("Hint").cell(wall[0])).to_have_attribute("data-light", "target")


@pytest.mark.sweep
def test_the_focus_ring_shows_around_the_cat(visit):
    player = visit("trap/")
    player.expect_status("playing")
    halo = player.page.locator(".halo")
    player.keys("ArrowUp")
    expect(halo).not_to_have_css("stroke", "none")
    player.keys("ArrowUp")
    expect(halo).to_have_css("stroke", "none")


@pytest.mark.sweep
def test_hints_win_a_game_that_has_left_the_tree_by_keyboard(visit):
    player = visit(
        "trap/", saved={"dealt:trap:free-easy": list(range(1, 200))}, script="Math.random = () => 0"
    )
    player.cell(60).focus()
    player.keys("Home", *["ArrowUp"] * 5, "Enter", "z", " ")
    assert (player.stat("moves"), player.states()[0]) == (1, "wall")
    was_sealed = False
    while player.page.locator('[data-status="playing"]').count():
        was_sealed |= "Sealed in" in player.message.inner_text()
        player.keys("h")
        player.page.locator('[data-light="target"]').focus()
        player.keys("Enter")
    player.expect_status("won")
    assert was_sealed


@pytest.mark.sweep
def test_a_hint_that_finds_nothing_does_not_say_that_the_game_is_lost(visit):
    player = visit("trap/", script="delete window.Worker")
    player.click(*player.cells_in("empty")[:1])
    expect(player.press("Hint").message).to_contain_text("There may still be one")


@pytest.mark.sweep
def test_overlapping_taps_are_neither_lost_nor_doubled(visit):
    player = visit("trap/", has_touch=True)
    cells = player.cells_in("empty")[:2]
    first, second = (
        {"id": n, "x": x, "y": y} for n, (x, y) in enumerate(map(player.centre, cells))
    )
    screen = player.page.context.new_cdp_session(player.page)
    for kind, points in (
        ("touchStart", [first]),
        ("touchStart", [first, second]),
        ("touchEnd", []),
    ):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.cell(cells[0]).tap()
    assert player.stat("moves") == 2
    assert set(cells) <= set(player.cells_in("wall"))


def test_the_routes_overlay_is_optional(visit):
    player = visit("trap/")
    expect(player.page.locator(".routes")).to_have_attribute("d", "")
    assert player.press("Routes").page.locator(".routes").get_attribute("d").startswith("M")
