import csv
import html
import io
import json
import re
import shlex
from datetime import date

import pytest

from tests.commands.editing.editor import TREE
from tests.commands.test_solve import SEVERAL, UNIQUE
from tests.helpers import contents, edit_bank, write_file


def test_a_special_is_laid_over_one_day_of_one_series_and_the_later_stands(editor):
    before, decks = (
        contents(editor.data.banks),
        [editor.deck("cats-daily"), editor.deck("cats-daily-fancy")],
    )
    flags = ("2026-10-09", "--series", "fancy")
    editor.put("cats", editor.spare("cats", 1), *flags)
    out = editor.put("cats", f"board,author\n{UNIQUE},Ана", *flags, "--title", "Mine").out
    assert "in place of the earlier one" in out and "before 2026-10-08 10:00 UTC" in out
    assert "already" in editor.put("cats", UNIQUE, *flags).out
    editor.run("build", "--fresh")
    assert {name for name, _ in contents(editor.data.banks).items() - before.items()} == {
        "published.json",
        "cats-specials.parquet",
    }
    days = editor.deck("cats-daily-fancy")
    special = days.pop(9)
    assert (special["encoded"][0], special["title"], special["author"]) == (UNIQUE, "Mine", "Ана")
    assert [editor.deck("cats-daily"), days] == [decks[0], decks[1][:9] + decks[1][10:]]
    edit_bank(editor.data, "cats-specials", 1, date=date(2026, 10, 1))
    assert "cats-specials slot 1: this is not the puzzle" in editor.refusal("verify")
    (editor.data.banks / "cats-specials.parquet").unlink()
    assert "cats-specials is missing" in editor.refusal("build")


def test_cancel_gives_the_day_its_own_board_back_until_it_begins(editor, clock):
    own = editor.deck("cats-daily")
    for day in ("2026-10-08", "2026-10-09"):
        editor.put("cats", UNIQUE, day)
    out = editor.run("cancel", "cats", "--date", "2026-10-08").out
    assert UNIQUE in out and "before 2026-10-07 10:00 UTC" in out
    assert "no special on 2026-10-08" in editor.refusal("cancel", "cats", "--date", "2026-10-08")
    refusal = editor.refusal("cancel", "cats", "--date", "2026-10-09", "--series", "fancy")
    assert "has one in cats-daily" in refusal
    editor.follow(out)
    assert [at for at, entry in enumerate(editor.deck("cats-daily")) if entry != own[at]] == [9]
    clock("2026-10-08 10:00")
    assert "has begun" in editor.refusal("cancel", "cats", "--date", "2026-10-09")
    clock("2026-10-08 09:00")
    editor.follow(editor.run("cancel", "cats", "--date", "2026-10-09").out)
    assert (editor.deck("cats-daily"), editor.run("verify").code) == (own, 0)


def test_only_the_credits_can_be_corrected_once_the_day_has_begun(editor, clock):
    editor.put("cats", UNIQUE, "2026-10-09", "--title", "Tpyo", "--author", "Ann")
    clock("2026-10-20 09:00")

    def credit_after(outcome):
        assert "Deploy before" not in outcome.out
        editor.follow(outcome.out)
        special = editor.dealt("cats-daily", "2026-10-09")
        return special["encoded"][0], special["title"], special["author"]

    flags = ("import", "cats", "--date", "2026-10-09")
    assert credit_after(editor.put("cats", UNIQUE, flags[-1], "--title", "Typo")) == (
        UNIQUE,
        "Typo",
        "Ann",
    )
    assert credit_after(editor.run(*flags, "--author", "")) == (UNIQUE, "Typo", "")
    assert "has begun" in editor.refusal(*flags, "board.txt", "--colours", "A=red")
    write_file(editor.desk / "board.txt", editor.spare("cats"))
    assert "has begun" in editor.refusal(*flags, "board.txt", "--title", "Other")


def test_a_board_that_another_day_has_is_named_however_it_is_turned(editor):
    turned = "/".join(reversed(editor.day("cats-daily-fancy", "2026-10-02")["board"].split("/")))
    assert (
        "also that of cats-daily-fancy on 2026-10-02"
        in editor.put("cats", turned, "2026-10-09").err
    )
    assert "also" not in editor.put("cats", UNIQUE, "2026-10-10").err
    assert "also that of cats-daily on 2026-10-10" in editor.put("cats", UNIQUE, "2026-10-11").err


def test_a_coming_special_whose_series_has_gone_is_named_and_can_be_cancelled(editor):
    editor.put("cats", UNIQUE, "2026-10-09", "--series", "fancy")
    editor.edit('name = "fancy"', 'name = "plain"')
    advice = editor.warnings()
    assert "2026-10-09 is hidden: cats.series lacks fancy" in advice
    editor.follow(advice)
    assert editor.warnings() == ""


def test_a_trap_special_gets_its_par(editor):
    row = editor.rows("trap-daily")[0]
    editor.put("trap", f"board,tie_seed\n{row['board']},{row['tie_seed']}", "2026-10-13")
    (special,) = editor.rows("trap-specials")
    assert (special["tie_seed"], special["par"]) == (row["tie_seed"], row["par"])


@pytest.fixture
def tree(editor):
    """Its crown is region G and its trunk T."""
    sketch = write_file(editor.desk / "sketch", TREE)
    return json.loads(editor.purrzle("design", sketch, "--json").out)["board"]


def painted_on_site(editor, day):
    editor.run("build")
    board, _, _, _, colours, _ = editor.dealt("cats-daily", day)["encoded"]
    names = [colours.split(",")[ord(letter) - ord("A")] for letter in board.replace("/", "")]
    return "".join({"green": "g", "brown": "t", "": "."}[name] for name in names)


@pytest.mark.parametrize("way", ["flag", "column", "list", "link", "config"])
def test_a_special_keeps_the_colours_of_its_picture(editor, tree, way):
    by_region = [{"G": "green", "T": "brown"}.get(one, "") for one in sorted(set(tree) - {"/"})]
    as_in_editor = tree.translate(str.maketrans("DGT", "GDJ"))
    text, flags = {
        "flag": (tree, ["--colours", "g=Green, T=brown"]),
        "column": (f'board,colours\n{tree},"G=green,T=brown"', []),
        "list": (json.dumps({"board": tree, "colours": by_region}), []),
        "link": (f"https://example.org/cats/custom/?board={as_in_editor}&drawn=DJ", []),
        "config": (tree, []),
    }[way]
    if way == "config":
        editor.add_picture("Fir")
    editor.put("cats", text, "2026-10-09", *flags)
    assert painted_on_site(editor, "2026-10-09") == TREE.replace("/", "")
    exported = editor.run("export", "cats-daily").out.splitlines()
    editor.put("cats", f"{exported[0]}\n{exported[10]}", "2026-10-10")
    assert painted_on_site(editor, "2026-10-10") == TREE.replace("/", "")


def test_export_gives_the_days_that_the_site_has(editor):
    before = editor.run("export", "cats-daily").out
    editor.put("cats", UNIQUE, "2026-10-09", "--title", "=Mine", "--author", "Ann")
    editor.edit("[daily]", "[daily]\nstart = 2026-10-05")
    editor.run("build")
    days = list(csv.DictReader(io.StringIO(editor.run("export", "cats-daily").out)))
    assert list(days[0]) == [*before.splitlines()[0].split(","), "title", "author"]
    assert (days[0]["date"], days[0]["slot"], len(days)) == ("2026-10-05", "6", 49)
    boards = [editor.dealt("cats-daily", day["date"])["encoded"][0] for day in days]
    assert [day["board"] for day in days] == boards
    assert editor.run("export", "cats-daily", "--format", "lines").out.split() == boards
    assert [(day["board"], day["title"]) for day in days if day["author"]] == [(UNIQUE, "'=Mine")]


@pytest.mark.sweep
def test_the_report_gives_each_coming_day_a_command_that_works(editor):
    editor.put("cats", UNIQUE, "2026-10-08", "--series", "fancy")
    editor.run("report")
    page = (editor.desk / "report.html").read_text()
    commands = [
        shlex.split(html.unescape(one))[1:] for one in re.findall("<code>(.*?)</code>", page)
    ]
    assert (len(commands), page.count("Has begun")) == (4 * 27, 4)
    before = editor.boards()
    assert [editor.purrzle(*command).code for command in commands[::27]] == [0] * 4
    banks = ("cats-daily", "cats-specials", "sudoku-daily", "trap-daily")
    assert editor.changed_since(before) == [(bank, "2026-10-08") for bank in banks]


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        (UNIQUE, ["--date", "2026-10-07"], "2026-10-07 has begun somewhere on Earth"),
        (UNIQUE, ["--date", "2026-11-23"], "to daily.until (2026-11-22)"),
        (UNIQUE, ["--date", "9.10.2026"], "not a date such as"),
        (UNIQUE, ["--date", "2026-10-09", "--series", "huge"], "--series is 'huge'"),
        (UNIQUE, ["--date", "2026-10-09", "--pack", "club"], "either --pack"),
        (UNIQUE, [], "either --pack"),
        (UNIQUE, ["--date", "2026-10-09", "--title", "a\x1b"], "no control codes"),
        (UNIQUE, ["--date", "2026-10-09", "--author", "a" * 201], "the limit is 200"),
        (UNIQUE, ["--date", "2026-10-09", "--colours", "green"], "such as A=green"),
        (UNIQUE, ["--date", "2026-10-09", "--colours", "A=mauve"], "has 'mauve'; choose from"),
        (UNIQUE, ["--date", "2026-10-09", "--colours", "Z=red"], "names region Z"),
        (UNIQUE, ["--date", "2026-10-09", "--colours", "A=red,B=red"], "a colour twice"),
        (SEVERAL, ["--date", "2026-10-09"], "cannot be a daily: several solutions"),
        (f"{UNIQUE}\n{SEVERAL}", ["--date", "2026-10-09"], "holds 2 boards"),
    ],
)
def test_a_wrong_request_is_explained_and_changes_nothing(editor, text, flags, message):
    assert message in editor.refusal(
        "import", "cats", write_file(editor.desk / "mine", text), *flags
    )
