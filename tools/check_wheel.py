"""Installs the project into a clean environment, and builds a translated site in an empty folder.

`python -m tools.check_wheel` installs a wheel built here; add `git` to install from the git URL.
"""

import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
SMALL_SITE = """
site.languages = ["ja", "de"]
daily.until = 2026-10-06
sudoku.free.count = 1
trap.free.count = 1

[cats]
journey = [{ size = 4, count = 1, technique = "last-square" }]
encore = { size = 6, count = 1, levels = ["hard"] }
free = [{ sizes = [6], levels = ["normal"], count = 1 }]
"""
FROM_PYTHON = """
import importlib.resources, pathlib, purrzle

(puzzle,) = purrzle.generate("cats", 1)
assert puzzle.svg().startswith("<svg") and len(purrzle.bank("cats-daily", "site/data")) == 7
assert (importlib.resources.files("purrzle") / "py.typed").is_file()
pathlib.Path("boards.txt").write_text(puzzle.board)
"""
EXPECTED = {
    "dist/index.html": "設定",
    "dist/de/trap/daily/index.html": "Einstellungen",
    "dist/sw.js": "js-de/",
    "data/site/languages/fr.po": 'msgid "Settings"',
}


def run(*command: object, cwd: Path | str = ROOT) -> None:
    subprocess.run([str(part) for part in command], cwd=cwd, check=True)


def main() -> None:
    with TemporaryDirectory() as scratch:
        wheels, environment, project = (Path(scratch, name) for name in ("wheels", "env", "site"))
        package = f"git+{ROOT.as_uri()}"
        if sys.argv[1:] != ["git"]:
            run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", wheels, ".")
            package = str(next(wheels.glob("*.whl")))
        venv.create(environment, with_pip=True)
        pinned = ("--constraint", ROOT / "requirements.lock")
        run(environment / "bin/pip", "install", "--quiet", "--no-compile", *pinned, package)
        (project / "data").mkdir(parents=True)
        (project / "data/config.toml").write_text(SMALL_SITE)
        run(environment / "bin/purrzle", "build", cwd=project)
        run(environment / "bin/purrzle", "booklet", "--count", 1, cwd=project)
        run(environment / "bin/python", "-c", FROM_PYTHON, cwd=scratch)
        book = ("booklet", "--boards", "boards.txt", "--cover", "--out", "book.pdf")
        run(environment / "bin/purrzle", *book, cwd=scratch)
        run(environment / "bin/purrzle", "translate", "fr", cwd=project)
        for name, words in EXPECTED.items():
            if words not in (project / name).read_text(encoding="utf-8"):
                sys.exit(f"The installed package wrote {name} without {words!r}.")
    print("The installed package builds a site and a book, and works from Python.")


if __name__ == "__main__":
    main()
