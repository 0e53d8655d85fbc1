"""Collects the messages that a catalogue can translate, each with the files that use it."""

from collections.abc import Callable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract
from jinja2 import TemplateSyntaxError

from pipeline.config.settings import Config, default_config
from pipeline.games import every_game
from pipeline.reading.text import read_text
from pipeline.site import TEMPLATES
from pipeline.site.translation.language import English
from pipeline.site.translation.scripts import messages_in
from pipeline.support.errors import InputError

PIPELINE = Path(__file__).parents[2]
# The rest of the pipeline speaks to the operator, in English.
SPEAK_TO_PLAYERS = ("site/*.py", "commands/printing/*.py")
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
        for found in _extracted(read_text(path), path, overrides.parent)
    ]
    return _gathered([*_ours(), *theirs, *_configured(config, lambda _: IN_CONFIG)])


def our_messages() -> Catalog:
    return _gathered(_ours())


def _gathered(found: list[Found]) -> Catalog:
    messages = Catalog()
    for context, english, place, comments in found:
        # Catalogues know a plural by its first form alone.
        if (known := messages.get(english, context)) and known.id != english:
            raise InputError(
                f"{place}: {english} clashes with the message {known.id!r}; reword it."
            )
        messages.add(english, locations=[(place, 0)], auto_comments=comments, context=context)
    return messages


def _configured(config: Config, place_of: Callable[[str], str]) -> list[Found]:
    return [
        Found(context, text, place_of(game.name), [])
        for game in every_game()
        for text, context in config.section(game.name).phrases()
    ]


@cache
def _ours() -> list[Found]:
    found: list[Found] = []
    for root, pattern in [
        (TEMPLATES, "pages/**/*.html"),
        *((PIPELINE, p) for p in SPEAK_TO_PLAYERS),
    ]:
        for path in sorted(root.glob(pattern)):
            found += _extracted(path.read_text(encoding="utf-8"), path, root)
    for path in sorted(TEMPLATES.glob("static/js/**/*.js")):
        place = path.relative_to(TEMPLATES / "static").as_posix()
        script = path.read_text(encoding="utf-8")
        found += [Found(None, english, place, notes) for english, notes in messages_in(script)]
    for game in every_game():
        found += [
            Found(context, text, f"games/{game.name}", [])
            for text, context in [(game.title, None), *game.display.phrases()]
        ]
    return found + _configured(default_config(), "games/{}".format)


def _extracted(source: str, path: Path, root: Path) -> Iterator[Found]:
    try:
        for _, english, comments, context in extract(
            EXTRACTORS[path.suffix],
            BytesIO(source.encode()),
            comment_tags=["Translators:"],
            options={"silent": "false"},
            strip_comment_tags=True,
        ):
            words = english if isinstance(english, str) else (english[0], english[1])
            yield Found(context, words, path.relative_to(root).as_posix(), comments)
    except TemplateSyntaxError as error:
        raise InputError(
            f"{path}, line {error.lineno}: {error.message}".rstrip(".") + "."
        ) from None
