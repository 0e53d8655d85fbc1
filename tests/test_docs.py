"""The manual is the public interface, so it must show all of that, and its examples must load."""

import re
import tomllib
from textwrap import dedent

import pytest
from typer.main import get_command

from pipeline.cli import app
from pipeline.config.settings import DEFAULTS, load_config
from pipeline.games import GAME_NAMES
from pipeline.games.rows import Row
from tests.helpers import ROOT, write_file

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
SHARED_FLAGS = {"--data", "--jobs", "--scheduler"}


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def keys_in(table, prefix=""):
    for key, value in table.items():
        yield from keys_in(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key]


def test_every_link_leads_somewhere():
    dead = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                dead.append(f"{page.name}: {path}#{anchor}")
    assert dead == []


def test_every_command_is_listed_with_exactly_its_flags():
    listed = {}
    for name, usage in re.findall(r"^\| `([a-z]+)([^`]*)` \|", text_of("docs/commands.md"), re.M):
        listed.setdefault(name, set()).update(re.findall(r"--[a-z-]+", usage))
    for name, command in get_command(app).commands.items():
        flags = {flag for one in command.params for flag in one.opts if flag.startswith("--")}
        assert (name, listed.get(name)) == (name, flags - SHARED_FLAGS)


def test_every_config_key_is_listed():
    shown = set(re.findall(r"`([\w.]+)`", text_of("docs/configuration.md")))
    shown |= {key.replace("GAME", game) for key in shown for game in GAME_NAMES}
    keys = keys_in(tomllib.loads(text_of(DEFAULTS)))
    assert [key for key in keys if not {key, key.rpartition(".")[0]} & shown] == []


def test_every_bank_column_is_listed():
    shown = set(re.findall(r"`(\w+)`", text_of("docs/formats.md")))
    only_in_work_tables = {"number", "proof_seconds", "rejection"}
    assert set(Row.__annotations__) - shown == only_in_work_tables


@pytest.mark.parametrize("page", ["launching", "languages", "configuration"])
def test_the_examples_of_config_load(page, tmp_path):
    examples = re.findall(r"```toml\n(.*?)```", text_of(f"docs/{page}.md"), re.S)
    assert examples
    for example in examples:
        write_file(tmp_path / "config.toml", dedent(example))
        load_config(tmp_path)
