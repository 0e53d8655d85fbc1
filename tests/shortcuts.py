"""Work that many tests would repeat, done once."""

import pickle
from functools import partial
from hashlib import blake2b
from itertools import product
from pathlib import Path
from pkgutil import resolve_name

from pipeline.banks.bank_file import read_bank
from pipeline.games import load_game
from pipeline.games.cats.design.wants import StyleWant
from pipeline.games.plans import KILLER, TWO, Kind, Want
from pipeline.games.trap.plain_player import wins_at_least
from pipeline.games.trap.rules import write_board
from pipeline.site.decks import deck_files
from pipeline.stages import render
from pipeline.stages.render import site_files

# Each answer depends on the arguments alone, and no caller changes it.
PURE_FUNCTIONS = (
    "pipeline.games.cats.design.styles.design_board",
    "pipeline.games.cats.game.canonical",
    "pipeline.games.cats.generator.generate_board",
    "pipeline.games.cats.two.generator.generate_board",
    "pipeline.games.sudoku.generator.generate_board",
    "pipeline.games.sudoku.killer.generator.generate_board",
    "pipeline.games.trap.bot.win_rate",
    "pipeline.games.trap.game._sure_win",
    "pipeline.games.trap.par.find_par_line",
    "pipeline.games.trap.plain_player.wins_at_least",
    "pipeline.site.images._icon",
    "pipeline.site.images._small_png",
    "pipeline.site.images.svg_to_bytes",
)
PURE_METHODS = ("solutions", "solve_by_hand")
ANSWERS = {}


def remember_answers(monkeypatch):
    """Builds of the small config meet the same boards, and draw the same pictures."""
    for name in PURE_FUNCTIONS:
        monkeypatch.setattr(name, partial(_recall, name, resolve_name(name)))
    for game, method in product(map(load_game, ("cats", "sudoku")), PURE_METHODS):
        recall = partial(_recall, (game.name, method), getattr(game, method))
        monkeypatch.setitem(vars(game), method, recall)
    monkeypatch.setattr(render, "site_files", _site_files)
    monkeypatch.setattr("pipeline.banks.data_folder.read_bank", _read_bank)


def _site_files(*arguments):
    """Many tests of the banks end by rendering the very same site, with no overrides."""
    folders = [one for one in arguments if isinstance(one, Path)]
    if any(folder.exists() for folder in folders):
        return site_files(*arguments)
    rest = [one for one in arguments if not isinstance(one, Path)]
    # The config cannot be pickled.
    return _recall("site", lambda _: site_files(*arguments), repr(rest))


def decks_alone(banks, config, languages, *_):
    """In place of `site_files`, for tests that look only at which boards the site has."""
    decks = {
        f"assets/0/{name}": one for name, one in deck_files(banks, config, languages)[0].items()
    }
    return decks | {"index.html": b"", render.MARKER: render.MARKER_TEXT}


def _read_bank(path):
    columns = load_game(path.name.partition("-")[0]).columns
    return _recall(
        "bank", lambda *_: read_bank(path), path.name, path.read_bytes(), [*columns.banked]
    )


def _recall(name, function, *arguments, **options):
    key = blake2b(pickle.dumps((name, arguments, options))).digest()
    if key not in ANSWERS:
        ANSWERS[key] = function(*arguments, **options)
    return ANSWERS[key]


def run_cats_kernels():
    cats = load_game("cats")
    cats.generate(Want(Kind(6)), 0)
    cats.generate(StyleWant(Kind(7, style="pieces")), 0)


def run_two_cats_kernels():
    # A smaller board may need no repair, and leave that kernel out.
    load_game("cats").generate(Want(Kind(11, variant=TWO)), 0)


def run_sudoku_kernels():
    load_game("sudoku").generate(Want(Kind(9)), 0)


def run_killer_kernels():
    load_game("sudoku").generate(Want(Kind(9, "hard", variant=KILLER)), 0)


def run_trap_kernels():
    trap, walls = load_game("trap"), frozenset({49, 50, 59, 71})
    row = {"board": write_board(walls), "tie_seed": 0}
    trap.judge(row, explain=False)
    trap.grade(row)
    wins_at_least(1, walls, 0)


KERNEL_RUNS = (
    run_cats_kernels,
    run_two_cats_kernels,
    run_sudoku_kernels,
    run_killer_kernels,
    run_trap_kernels,
)
