"""What the first release promised. The files in version-1/ are never edited."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger, refuse_losses
from pipeline.cli import app
from tests.helpers import ROOT, edit_config, write_file

FROZEN = Path(__file__).parent / "version-1"
INTERFACE = json.loads((FROZEN / "interface.json").read_text())
SMALL_GALLERY = 'gallery = [{ level = "easy", count = 2 }]'
BLOCKS = ("head", "main", "footer")
ABOUT = '{% extends "_base.html" %}{% set title = "About" %}{% set description = "Us" %}'


def test_its_banks_and_config_open_whole_and_only_grow(purrzle, tmp_path):
    data = DataFolder(shutil.copytree(FROZEN / "data", tmp_path / "data"))
    before = data.read_banks()
    edit_config(data, "until = 2026-10-06", "until = 2026-10-07")
    # These banks are newer than the config, and in full they take most of a minute to make.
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


def test_its_published_slots_have_not_changed(committed):
    if committed["cats-daily"].seed != INTERFACE["seed"]:
        pytest.skip("these banks are an operator's own")
    ledger = read_ledger(FROZEN)
    assert len(ledger) == 8
    refuse_losses(ledger, committed)


def test_its_commands_and_flags_remain():
    commands = get_command(app).commands
    for name, flags in INTERFACE["commands"].items():
        assert set(flags) <= {flag for option in commands[name].params for flag in option.opts}


def test_its_columns_keep_their_types(committed):
    for name, columns in INTERFACE["columns"].items():
        present = {column: str(kind) for column, kind in committed[name].columns.items()}
        assert columns.items() <= present.items()


def test_its_routes_remain(small_build):
    pages = [small_build / "dist" / route / "index.html" for route in INTERFACE["routes"]]
    assert [page for page in pages if not page.is_file()] == []


def test_its_style_properties_remain():
    tokens = (ROOT / "site_templates/static/css/tokens.css").read_text()
    assert [name for name in INTERFACE["properties"] if f"{name}:" not in tokens] == []


def test_the_version_is_the_package_s(purrzle):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert purrzle("--version") == (0, f"purrzle {project['version']}\n", "")
