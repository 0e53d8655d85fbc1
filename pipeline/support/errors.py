"""Failures that a user can meet. Each message is written to be printed as it stands."""

from collections.abc import Collection


class PurrzleError(Exception):
    """The work could not be done."""

    exit_code = 1


class InputError(PurrzleError):
    """A file, a setting or a flag is wrong."""

    exit_code = 2


class UnfinishedProofError(PurrzleError):
    """A search ran out of budget, which says nothing about the board."""


def check_among(flag: str, value: object, allowed: Collection[object]) -> None:
    if value not in allowed:
        choices = ", ".join(map(str, allowed))
        raise InputError(f"{flag} is {value}, but it should be one of {choices}.")
