"""Turns pydantic's account of a bad config into one sentence that names the key."""

from difflib import get_close_matches
from typing import get_args

from pydantic import ValidationError

from pipeline.games.sections import Section


def describe_mistake(error: ValidationError, root: type[Section]) -> str:
    # A misspelt key also shows as a missing one, and the spelling is the better clue.
    detail = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
    place = [part for part in detail["loc"] if part != "[key]"]
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place)[1:]
    if detail["type"] == "extra_forbidden":
        return f"unknown key {key}; the nearest is {_nearest_key(place, _keys_of(root))}"
    if detail["type"] == "missing":
        return f"{key} is missing"
    if detail["type"] == "model_type":
        return f"{key} should be a table"
    cause = detail["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    value = detail["input"]
    shown = (
        "wrong" if isinstance(value, dict | list) else repr(value) if value == str(value) else value
    )
    return f"{key} is {shown}, but {cause[0].lower()}{cause[1:]}"


def _nearest_key(place: list[int | str], known: list[list[str]]) -> str:
    """The known key most like the last part of `place`, from any table, its own table first."""
    *tables, typed = [part for part in place if isinstance(part, str)]
    siblings = [key for key in known if key[:-1] == tables]
    for keys, likeness in ((siblings, 0.7), (known, 0.7), (siblings, 0)):
        by_name = {key[-1]: key for key in reversed(keys)}
        if matches := get_close_matches(typed.lower(), by_name, n=1, cutoff=likeness):
            break
    return ".".join(by_name[matches[0]])


def _keys_of(kind: object) -> list[list[str]]:
    if not (isinstance(kind, type) and issubclass(kind, Section)):
        return [key for inner in get_args(kind) for key in _keys_of(inner)]
    return [
        [name, *inner]
        for name, field in kind.model_fields.items()
        for inner in [[], *_keys_of(field.annotation)]
    ]
