"""The messages in our scripts: the literal that opens each call of `t` or `tParts`.

Each language gets scripts with its own words written in, so no page loads a catalogue.
"""

import json
import re
from collections.abc import Iterator

from pipeline.site import compact_json
from pipeline.site.translation.language import English, Language
from pipeline.support.languages import ENGLISH, lineage

LITERAL = r'"(?:[^"\\]|\\.)*"'
CALL = re.compile(
    rf"(?P<opening>\bt(?:Parts)?\(\s*)(?:(?P<text>{LITERAL})"
    rf"|\{{\s*one:\s*(?P<one>{LITERAL}),\s*other:\s*(?P<other>{LITERAL}),?\s*\}})"
)
COMMENT = re.compile(r"// Translators: (.*)")


def messages_in(script: str) -> Iterator[tuple[English, list[str]]]:
    """Each with the comments for translators that stand between it and the one before."""
    start = 0
    for call in CALL.finditer(script):
        yield _english(call), COMMENT.findall(script, start, call.start())
        start = call.end()


def translated(script: bytes, language: Language) -> bytes:
    def swap(call: re.Match[str]) -> str:
        english = _english(call)
        words = language.translations.get((None, english))
        if not words and isinstance(english, tuple) and ENGLISH not in lineage(language.code):
            # English words must not follow another language's plural rules.
            words = {"1": english[0], "other": english[1]}
        return call["opening"] + compact_json(words) if words else call[0]

    return CALL.sub(swap, script.decode()).encode()


def _english(call: re.Match[str]) -> English:
    if call["text"]:
        return str(json.loads(call["text"]))
    return json.loads(call["one"]), json.loads(call["other"])
