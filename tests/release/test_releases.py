"""What each release promised. The files in its folder are never edited."""

import json
import shutil
import tomllib
import zlib
from pathlib import Path

import pytest
from typer.main import get_command

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.cli import app
from tests.helpers import ROOT, contents, edit_config, write_file

FIRST, SECOND, THIRD = (Path(__file__).parent / f"version-{name}" for name in ("1", "1.1", "1.2"))
SMALL_GALLERY = 'gallery = [{ level = "easy", count = 2 }]'
BLOCKS = ("head", "main", "footer")
ABOUT = '{% extends "_base.html" %}{% set title = "About" %}{% set description = "Us" %}'


@pytest.fixture(params=[FIRST, SECOND, THIRD], ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def interface(release):
    """What it added to the one before."""
    return json.loads((release / "interface.json").read_text())


def leave_out_newer_free_play(data):
    """It is newer than these configs, and takes most of a minute to make."""
    edit_config(data, "[cats]", "[cats]\nvariants = []")
    edit_config(data, "[sudoku]", "[sudoku]\nvariants = []\nsmall.sizes = []")


def test_1_0_banks_and_config_open_whole_and_only_grow(purrzle, tmp_path):
    data = DataFolder(shutil.copytree(FIRST / "data", tmp_path / "data"))
    before = data.read_banks()
    edit_config(data, "until = 2026-10-06", "until = 2026-10-07")
    leave_out_newer_free_play(data)
    edit_config(data, "[cats]", f"[cats]\n{SMALL_GALLERY}")
    edit_config(data, "[trap]", "[trap]\nstarter.count = 2")
    block = "{% block NAME %}{{ super() }}[NAME {{ site.title }} {{ root }}]{% endblock %}"
    blocks = "".join(block.replace("NAME", name) for name in BLOCKS)
    write_file(data.overrides / "pages/_base.html", '{% extends "_default/_base.html" %}' + blocks)
    write_file(data.overrides / "pages/about.html", ABOUT)
    assert purrzle("build").code == 0
    about = (tmp_path / "dist/about/index.html").read_text()
    assert [block for block in BLOCKS if f"[{block} Club puzzles ../]" not in about] == []
    after = data.read_banks()
    assert len(before) == 11
    for name, bank in before.items():
        assert after[name].rows[: len(bank.rows)] == bank.rows
        assert len(after[name].rows) == (8 if bank.is_daily else len(bank.rows))
    assert "Club puzzles" in (tmp_path / "dist/index.html").read_text()


def test_1_1_series_pictures_specials_and_catalogues_open_whole(purrzle, tmp_path):
    data = DataFolder(shutil.copytree(SECOND / "data", tmp_path / "data"))
    before = data.read_banks()
    leave_out_newer_free_play(data)
    code, _, err = purrzle("build")
    assert (code, len(before), "no effect" in err, "renumbers" in err) == (0, 15, False, False)
    after = data.read_banks()
    assert [name for name, bank in before.items() if after[name].rows != bank.rows] == []
    for route, words in {
        "fr/about": "[fr ../../ ../ Tenu par Eulenrätsel: 2 hiboux]",
        "en/cats/daily/fancy": "Daily Cat Sudoku: Fancy · Owl puzzles",
        "trap/daily/mild": "Über uns",
        "en/cats/packs": "1 board by <bdi>Owl club</bdi>",
        "cats/packs/club": "Club night",
    }.items():
        assert words in (tmp_path / "dist" / route / "index.html").read_text()
    (days,) = (tmp_path / "dist").glob("assets/*/data/cats/daily-fancy/0.bin")
    assert json.loads(zlib.decompress(days.read_bytes()))[2]["title"] == "For the owls"


def test_1_2_variants_small_grids_and_changed_days_open_whole(purrzle, tmp_path, clock):
    clock("2026-10-02 09:00")
    data = DataFolder(shutil.copytree(THIRD / "data", tmp_path / "data"))
    before = data.read_banks()
    code, _, err = purrzle("build")
    assert (code, len(before), "no effect" in err, "renumbers" in err) == (0, 16, False, False)
    after = data.read_banks()
    assert [name for name, bank in before.items() if after[name].rows != bank.rows] == []
    assert [len(row["former"] or []) for row in after["cats-daily-pairs"].rows[:3]] == [0, 0, 1]
    dist = tmp_path / "dist"
    assert "For the otters" in (dist / "cats/daily/feed.xml").read_text()
    page = (dist / "sudoku/daily/mixed/index.html").read_text()
    assert ('data-last-daily="2026-10-04"' in page, "Security-Policy" in page) == (True, False)
    assert "2 boards" in (dist / "sudoku/packs/index.html").read_text()


def test_its_published_slots_have_not_changed(committed, release, interface):
    assert {bank.seed for bank in committed.values()} - {None} == {interface["seed"]}
    entries = read_ledger(release).entries
    assert len(entries) == {FIRST: 8, SECOND: 13, THIRD: 19}[release]
    assert [name for name, one in entries.items() if not one.is_kept_by(committed[name])] == []


def test_its_coming_days_can_be_changed_and_no_other_does(purrzle, release, tmp_path, clock):
    clock("2026-10-01 09:00")
    data = DataFolder(shutil.copytree(release / "data", tmp_path / "data"))
    before = data.read_banks()
    code, out, err = purrzle("replan")
    assert (code, "Changed 0 days" in out, "Warning" in err) == (0, True, False)
    assert contents(data.banks) == contents(release / "data/banks")
    for game in ("cats", "sudoku", "trap"):
        assert purrzle("reroll", game, "--date", "2026-10-03").code == 0
    assert purrzle("verify").code == 0
    changed = [
        (name, old["date"].isoformat())
        for name, bank in data.read_banks().items()
        for old, new in zip(before[name].rows, bank.rows, strict=True)
        if old != new
    ]
    assert changed == [(f"{game}-daily", "2026-10-03") for game in ("cats", "sudoku", "trap")]


def test_its_commands_and_flags_remain(interface):
    commands = get_command(app).commands
    for name, flags in interface["commands"].items():
        assert set(flags) <= {flag for option in commands[name].params for flag in option.opts}


def test_its_columns_keep_their_types(committed, interface):
    for name, columns in interface["columns"].items():
        present = {column: str(kind) for column, kind in committed[name].columns.items()}
        assert columns.items() <= present.items()


def test_its_routes_remain(small_build, interface):
    pages = [small_build / "dist" / route / "index.html" for route in interface["routes"]]
    assert [page for page in pages if not page.is_file()] == []


def test_its_style_properties_remain(interface):
    tokens = (ROOT / "site_templates/static/css/tokens.css").read_text()
    assert [name for name in interface["properties"] if f"{name}:" not in tokens] == []


def test_the_version_is_the_package_s(purrzle):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert purrzle("--version") == (0, f"purrzle {project['version']}\n", "")
