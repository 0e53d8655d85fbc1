"""An editor at work on a site of their own, whose folder is not the usual one."""

import json
import re
import shlex
import signal
import subprocess
import sys
import zlib
from datetime import date

from pipeline.banks.data_folder import DataFolder
from pipeline.games.calendar import daily_slot
from tests.commands.test_interruptions import KILLER
from tests.helpers import contents, edit_config, write_file

FOLDER = "my site"
CONFIG = """
seed = 5

[daily]
until = 2026-11-22

[cats]
variants = []
gallery = [{ level = "easy", pictures = ["Little cat", "Owl"] }]
journey = [{ size = 4, count = 1, technique = "last-square" }]
encore = { size = 6, count = 2, levels = ["hard"] }
free = [{ sizes = [5], levels = ["easy"], count = 2 }]
daily.weekdays = ["easy", "easy", "normal", "normal", "normal", "hard", "hard"]

[[cats.series]]
name = "fancy"
title = "Fancy"
weekdays = [
    { size = 7, level = "easy", style = "mirror" },
    "easy",
    { size = 9, level = "normal", style = "picture" },
    { size = 7, level = "normal", style = "pinwheel" },
    { size = 7, level = "normal", style = "pieces" },
    "normal",
    "normal",
]

[[cats.pictures]]
name = "Owl"
colours = { o = "brown", e = "yellow" }
grid = '''
.......
.o...o.
.ooooo.
.oeooo.
.ooooo.
..ooo..
.......'''

[sudoku]
series = []
variants = []
small.count = 0
free.count = 1
daily.weekdays = ["easy", "easy", "easy", "easy", "normal", "normal", "normal"]

[trap]
free.count = 1
starter.count = 0
"""
SERIES = ("cats-daily", "cats-daily-fancy", "sudoku-daily", "trap-daily")
TREE = "......./...g.../..ggg../.ggggg./...t.../...t.../......."
STOPPED_CLOCK = """
import datetime
from pipeline.games import calendar
class Stopped(datetime.datetime):
    now = lambda zone: datetime.datetime(2026, 10, 7, 9, tzinfo=zone)
calendar.datetime = Stopped
"""
# The new banks are being flushed; and they are in, with the old ones not yet gone.
KILLING_MOMENTS = (
    "open .banks.purrzle-draft/published.json 0",
    "shutil.rmtree .banks.purrzle-draft 1",
)


def picture(name, grid=TREE, day=None):
    dated = f'date = "{day}"' if day else ""
    rows = grid.replace("/", "\n")
    colours = '{ g = "green", t = "brown" }'
    return (
        f"[[cats.pictures]]\nname = '{name}'\n{dated}\ncolours = {colours}\ngrid = '''{rows}'''\n"
    )


def commands_in(message):
    return [shlex.split(line) for line in re.findall(r"`purrzle ([^`]+)`", message)]


class Editor:
    def __init__(self, purrzle, desk):
        self.purrzle, self.desk, self.data = purrzle, desk, DataFolder(desk / FOLDER)

    def attempt(self, *arguments):
        return self.purrzle(*arguments, "--data", FOLDER)

    def run(self, *arguments):
        outcome = self.attempt(*arguments)
        assert outcome.code == 0, outcome.err
        return outcome

    def refusal(self, *arguments):
        before = contents(self.data.banks)
        outcome = self.attempt(*arguments)
        assert (outcome.code != 0, contents(self.data.banks)) == (True, before)
        return outcome.err

    def follow(self, message):
        """Runs each command that it advises, as printed."""
        assert commands_in(message), message
        outcomes = [self.purrzle(*command) for command in commands_in(message)]
        assert [outcome.err for outcome in outcomes if outcome.code] == []
        return outcomes[-1]

    def states_after_kills(self, *arguments):
        for moment in KILLING_MOMENTS:
            line = [sys.executable, "-c", STOPPED_CLOCK + KILLER, moment, *arguments]
            assert subprocess.run([*line, "--data", FOLDER]).returncode == -signal.SIGKILL
            yield contents(self.data.banks)

    def warnings(self, *flags):
        """A build's, but for the one that so short a site always gets."""
        warnings = self.run("build", *flags).err.split("Warning: ")[1:]
        return "".join(one for one in warnings if not one.startswith("the dailies end"))

    def edit(self, old, new):
        edit_config(self.data, old, new)

    def add_picture(self, *arguments, **options):
        self.edit("[sudoku]", picture(*arguments, **options) + "[sudoku]")

    def put(self, game, board, day, *flags):
        file = write_file(self.desk / "board.txt", board)
        return self.run("import", game, file, "--date", day, *flags)

    def spare(self, game, number=0):
        """A proved board that is on no day."""
        return self.rows(f"{game}-free")[number]["board"]

    def rows(self, bank):
        return self.data.read_banks()[bank].rows

    def day(self, bank, day):
        return self.rows(bank)[daily_slot(date.fromisoformat(day)) - 1]

    def boards(self):
        """By bank, and by date or slot."""
        return {
            (name, str(row.get("date", row["slot"]))): row["board"]
            for name, bank in self.data.read_banks().items()
            for row in bank.rows
        }

    def changed_since(self, before):
        now = self.boards()
        return sorted(place for place, board in before.items() if now.get(place) != board)

    def deck(self, bank):
        """As it was last built."""
        folder = "assets/*/data/" + bank.replace("-", "/", 1)
        shards = sorted((self.desk / "dist").glob(f"{folder}/*.bin"), key=lambda p: int(p.stem))
        return [
            entry for path in shards for entry in json.loads(zlib.decompress(path.read_bytes()))
        ]

    def dealt(self, bank, day):
        """What the built site gives on a day, worked out as the browser does."""
        deck, index = self.deck(bank), daily_slot(date.fromisoformat(str(day))) - 1
        entry = deck[index if index < len(deck) else index % (len(deck) - len(deck) % 7)]
        return entry if isinstance(entry, dict) else {"encoded": entry}
