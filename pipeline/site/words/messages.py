"""Collects the messages that a catalogue can translate, each with the files that use it."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract

from pipeline.config.settings import Config
from pipeline.games import every_game
from pipeline.reading.text import read_text
from pipeline.site import TEMPLATES
from pipeline.site.words.language import English
from pipeline.site.words.scripts import messages_in

PIPELINE = Path(__file__).parents[2]
# The rest of the pipeline speaks to the operator, in English.
SPEAK_TO_PLAYERS = ("site/*.py", "commands/booklet/*.py")
# What the operator typed there may be in any language already.
IN_CONFIG = "config.toml"
EXTRACTORS = {".html": "jinja2.ext:babel_extract", ".py": "python"}


class Found(NamedTuple):
    context: str | None
    english: English
    place: str
    comments: list[str]


def site_messages(config: Config, overrides: Path) -> Catalog:
    """Ours for every game, and those in the operator's pages and config."""
    theirs = [
        found
        for path in sorted(overrides.glob("pages/**/[!.]*.html"))
        for found in _extracted(read_text(path), path.relative_to(overrides.parent))
    ]
    configured = [
        Found(context, text, IN_CONFIG, [])
        for game in every_game()
        for text, context in config.section(game.name).phrases()
    ]
    messages = Catalog()
    for context, english, place, comments in [*_our_messages(), *theirs, *configured]:
        messages.add(english, locations=[(place, 0)], auto_comments=comments, context=context)
    return messages


@cache
def _our_messages() -> list[Found]:
    found: list[Found] = []
    for root, pattern in [
        (TEMPLATES, "pages/**/*.html"),
        *((PIPELINE, p) for p in SPEAK_TO_PLAYERS),
    ]:
        for path in sorted(root.glob(pattern)):
            found += _extracted(path.read_text(encoding="utf-8"), path.relative_to(root))
    for path in sorted(TEMPLATES.glob("static/js/**/*.js")):
        place = path.relative_to(TEMPLATES / "static").as_posix()
        script = path.read_text(encoding="utf-8")
        found += [Found(None, english, place, notes) for english, notes in messages_in(script)]
    for game in every_game():
        found += [
            Found(context, text, f"games/{game.name}", []) for text, context in game.phrases()
        ]
    return found


def _extracted(source: str, path: Path) -> Iterator[Found]:
    for _, english, comments, context in extract(
        EXTRACTORS[path.suffix],
        BytesIO(source.encode()),
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        words = english if isinstance(english, str) else (english[0], english[1])
        yield Found(context, words, path.as_posix(), comments)
