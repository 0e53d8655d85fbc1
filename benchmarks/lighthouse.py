"""Lighthouse on its mobile settings. It is installed with npm, into build/, on first use."""

import gzip
import json
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import playwright

from benchmarks.common import ROOT, Figures
from pipeline.commands.serve import SiteHandler
from tools.browser import FLAGS, installed_chromium, served

PACKAGE = "lighthouse@13.8.0"
HOME = ROOT / "build/lighthouse"
SCRIPT = HOME / "node_modules/lighthouse/cli/index.js"
# Lighthouse needs a recent Node.js, and Playwright brings one.
NODE = Path(playwright.__file__).parent / "driver/node"
CATEGORIES = ("performance", "accessibility", "best-practices", "seo")
# Scores vary from run to run, so the middle one is reported.
RUNS = range(3)
# A page of each kind, and the heaviest where they differ.
ROUTES = (
    *("", "archive/", "stats/", "privacy/", "learn/"),
    *("learn/cats/make-up/", "learn/sudoku/x-wing/"),
    *("cats/", "cats/map/", "cats/daily/", "cats/daily/big/", "cats/daily/two/", "cats/two/"),
    *("cats/free/", "cats/gallery/", "cats/custom/", "sudoku/", "sudoku/daily/", "sudoku/custom/"),
    *("sudoku/daily/mini/", "sudoku/daily/killer/", "trap/", "trap/daily/"),
)


@cache
def compressed(path: Path) -> bytes:
    """Done once, because this server shares its cores with the browser that is being timed."""
    return gzip.compress(path.read_bytes())


class CompressingHandler(SiteHandler):
    """Sends text gzipped, as static hosts do."""

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if path.suffix not in (".html", ".js", ".css") or not path.is_file():
            super().do_GET()
            return
        body = compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def measure() -> Figures:
    browser = installed_chromium()
    if not (browser and shutil.which("npm")):
        yield "not run", "it needs npm, and Chromium on the PATH"
        return
    if not SCRIPT.exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", HOME, PACKAGE], check=True)
    flags = " ".join(["--headless", *FLAGS, *["--no-sandbox"] * (os.geteuid() == 0)])
    options = [f"--chrome-flags={flags}", f"--only-categories={','.join(CATEGORIES)}"]
    options += ["--output=json", "--quiet", "--no-enable-error-reporting"]
    with served(ROOT / "dist", CompressingHandler) as address:
        for route in ROUTES:
            command = [str(NODE), str(SCRIPT), address + route, *options]
            environment = os.environ | {"CHROME_PATH": browser}
            reports = [json.loads(subprocess.check_output(command, env=environment)) for _ in RUNS]
            reports.sort(key=lambda one: one["categories"]["performance"]["score"])
            report = reports[len(reports) // 2]
            scores = " / ".join(f"{100 * report['categories'][c]['score']:.0f}" for c in CATEGORIES)
            shift = report["audits"]["cumulative-layout-shift"]["numericValue"]
            speed = report["environment"]["benchmarkIndex"]
            yield f"/{route}", f"{scores}, layout shift {shift:.4f}, CPU index {speed:.0f}"
