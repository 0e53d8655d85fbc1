"""Two editors, each on a branch of the site's repository."""

import shutil
import subprocess

import pytest

from tests.commands.editing.editor import commands_in
from tests.commands.test_solve import UNIQUE
from tests.helpers import contents, sampled, write_file

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
SMALL = "AAAA/BACC/BBBC/BDBB"


@pytest.fixture
def git(editor, monkeypatch):
    for name, value in {
        "CONFIG_GLOBAL": "/dev/null",
        "CONFIG_NOSYSTEM": "1",
        "EDITOR": "true",
    }.items():
        monkeypatch.setenv(f"GIT_{name}", value)

    def run(*arguments):
        who = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org"]
        return subprocess.run(["git", *who, *arguments], capture_output=True).returncode

    write_file(editor.desk / ".gitignore", "dist\nwork\n*.txt\n")
    assert run("init", "--initial-branch", "main") == 0
    return run


def diverge(git, ours, theirs):
    for branch, work in (("-B main", None), ("-b other", theirs), ("main", ours)):
        assert git("checkout", *branch.split()) == 0
        if work:
            work()
        assert git("add", "--all") == git("commit", "-m", "Work") == 0


def specials(editor):
    return {str(row["date"]): (row["board"], row["title"]) for row in editor.rows("cats-specials")}


def add_pack(editor, name, *boards):
    file = write_file(editor.desk / "pack.txt", "\n".join(boards))
    editor.run("import", "cats", file, "--pack", name)


@pytest.mark.parametrize(
    "way", sampled(["merge", "rebase", "committed as it was", "ours was taken"])
)
def test_a_conflict_is_named_and_the_advice_keeps_both_sides_work(editor, git, way):
    spare, rerolled = editor.spare("cats"), {}
    editor.put("cats", spare, "2026-10-20", "--title", "Tpyo")
    editor.put("cats", spare, "2026-10-21")

    def work(board, day, pack):
        editor.put("cats", board, day)
        add_pack(editor, pack, board)
        editor.run("reroll", "sudoku", "--date", day)
        rerolled[day] = editor.day("sudoku-daily", day)

    def ours():
        work(UNIQUE, "2026-10-09", "club")
        editor.run("cancel", "cats", "--date", "2026-10-21")

    def theirs():
        work(SMALL, "2026-10-10", "cafe")
        editor.run("import", "cats", "--date", "2026-10-20", "--title", "Typo")

    diverge(git, ours, theirs)
    assert git("rebase" if way == "rebase" else "merge", "other") == 1
    if way == "ours was taken":
        git("checkout", "--ours", ".")
    if way in ("committed as it was", "ours was taken"):
        git("commit", "--all", "--no-edit")
    if way == "ours was taken":
        out = editor.run("merge").out
    else:
        for command in (
            ["verify"],
            ["export", "cats-daily"],
            ["build", "--fresh", "--replace-published"],
        ):
            assert "has a git merge conflict" in editor.refusal(*command)
        out = editor.follow(editor.refusal("build")).out
    editor.follow(out)
    assert specials(editor) == {
        "2026-10-09": (UNIQUE, ""),
        "2026-10-10": (SMALL, ""),
        "2026-10-20": (spare, "Typo"),
    }
    assert [editor.rows(f"cats-pack-{name}")[0]["board"] for name in ("club", "cafe")] == [
        UNIQUE,
        SMALL,
    ]
    assert {day: editor.day("sudoku-daily", day) for day in rerolled} == rerolled
    editor.run("verify")


@pytest.mark.parametrize("upstream", [None, "other"])
def test_a_pack_that_both_added_to_keeps_the_numbers_of_the_side_that_is_upstream(
    editor, git, upstream
):
    diverge(git, lambda: add_pack(editor, "club", UNIQUE), lambda: add_pack(editor, "club", SMALL))
    if upstream:
        git("branch", "--set-upstream-to", upstream)
    git("merge", "other")
    assert "have later numbers" in editor.run("merge").err
    boards = [row["board"] for row in editor.rows("cats-pack-club")]
    assert (boards, editor.run("verify").code) == (
        [SMALL, UNIQUE] if upstream else [UNIQUE, SMALL],
        0,
    )


def test_two_specials_for_one_day_are_for_a_person_to_choose_between(editor, git):
    diverge(
        git, *(lambda one=one: editor.put("cats", one, "2026-10-09") for one in (UNIQUE, SMALL))
    )
    git("merge", "other")
    refusal = editor.refusal("merge")
    assert "Both sides changed cats-specials on 2026-10-09" in refusal
    for command, (kept, lost) in zip(
        commands_in(refusal), [(UNIQUE, SMALL), (SMALL, UNIQUE)], strict=True
    ):
        assert lost in editor.purrzle(*command).err
        assert specials(editor) == {"2026-10-09": (kept, "")}


def test_a_special_that_was_never_deployed_does_not_take_a_day_that_has_begun(editor, git, clock):
    def ours():
        editor.put("cats", UNIQUE, "2026-10-09")
        editor.put("cats", UNIQUE, "2026-10-20")

    diverge(git, ours, lambda: editor.put("cats", SMALL, "2026-10-10"))
    clock("2026-10-12 09:00")
    git("merge", "other")
    refusal = editor.refusal("merge")
    assert "which has begun" in refusal
    assert [command[1:3] for command in commands_in(refusal)] == [
        ["--deployed", "ours"],
        ["--deployed", "theirs"],
    ]
    # Our branch has been pushed too, but it is the other that the host builds.
    git("branch", "pushed")
    git("branch", "--set-upstream-to", "pushed")
    git("update-ref", "refs/remotes/origin/main", "other")
    assert "on 2026-10-09, the change that git calls ours" in editor.run("merge").err
    assert specials(editor) == {"2026-10-10": (SMALL, ""), "2026-10-20": (UNIQUE, "")}


def test_a_conflict_that_leaves_no_mark_in_the_ledger_is_named_too(editor, git):
    editor.put("cats", UNIQUE, "2026-10-09")
    retitle = ("import", "cats", "--date", "2026-10-09", "--title", "Mine")
    diverge(git, lambda: editor.run(*retitle), lambda: editor.put("cats", SMALL, "2026-10-10"))
    git("merge", "other")
    editor.follow(editor.refusal("build"))
    assert specials(editor) == {"2026-10-09": (UNIQUE, "Mine"), "2026-10-10": (SMALL, "")}
    editor.run("verify")


@pytest.mark.sweep
def test_a_kill_in_a_merge_leaves_the_conflict_or_the_merged_banks(editor, git):
    diverge(git, lambda: add_pack(editor, "club", UNIQUE), lambda: add_pack(editor, "club", SMALL))
    git("merge", "other")
    states = [contents(editor.data.banks), *editor.states_after_kills("merge")]
    editor.run("merge")
    assert states[0] == states[1] != states[2] == contents(editor.data.banks)


def test_with_nothing_to_merge_it_says_so(editor):
    assert "Git has no conflict" in editor.refusal("merge")


def test_a_begun_day_stands_even_in_a_bank_that_only_one_side_changed(editor, git, clock):
    played = editor.day("sudoku-daily", "2026-10-10")

    def ours():
        for day in ("2026-10-10", "2026-10-20"):
            editor.run("reroll", "sudoku", "--date", day)
        add_pack(editor, "club", UNIQUE)

    diverge(git, ours, lambda: add_pack(editor, "club", SMALL))
    clock("2026-10-12 09:00")
    git("branch", "--set-upstream-to", "other")
    git("merge", "other")
    assert "in sudoku-daily on 2026-10-10" in editor.run("merge").err
    assert editor.day("sudoku-daily", "2026-10-10") == played
    assert editor.day("sudoku-daily", "2026-10-20")["former"]
    editor.run("verify")


def test_one_sides_title_and_the_others_author_are_both_kept(editor, git):
    editor.put("cats", UNIQUE, "2026-10-09")
    correct = ("import", "cats", "--date", "2026-10-09")
    diverge(
        git,
        lambda: editor.run(*correct, "--title", "Mine"),
        lambda: editor.run(*correct, "--author", "Bo"),
    )
    git("merge", "other")
    assert "Warning" not in editor.run("merge").err
    assert [(row["title"], row["author"]) for row in editor.rows("cats-specials")] == [
        ("Mine", "Bo")
    ]


def test_merging_again_leaves_the_begun_days_of_a_finished_merge(editor, git, clock):
    diverge(
        git, *(lambda one=one: editor.put("cats", one, "2026-10-09") for one in (UNIQUE, SMALL))
    )
    git("merge", "other")
    editor.run("merge", "--prefer", "theirs")
    assert git("commit", "--all", "--no-edit") == 0
    clock("2026-10-12 09:00")
    editor.run("merge", "--prefer", "ours")
    assert specials(editor) == {"2026-10-09": (SMALL, "")}
