"""Remembers the date of Daily #1, so that the build which renumbers the dailies can say so."""

from contextlib import suppress

from pipeline.banks.bank import Banks
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import write_banks
from pipeline.config.settings import Config, default_config
from pipeline.games.calendar import today
from pipeline.support.console import warn


def record_start(data: DataFolder, config: Config, before: Banks, banks: Banks) -> None:
    ledger, default, new = read_ledger(data.banks), default_config(), config.daily.start
    # The default site's start is known without a record, which keeps its ledger as released.
    is_default_site = any(bank.seed == default.seed for bank in banks.values())
    old = ledger.start or (default.daily.start if is_default_site else None)
    if old == new:
        return
    # Banks that are kept read-only can still be built.
    with suppress(PermissionError):
        write_banks(data, [], ledger._replace(start=new))
    if old and before:
        was, now = ((today() - start).days + 1 for start in (old, new))
        hidden = f" The days before {new} are hidden." if new > old else ""
        warn(
            f"daily.start has moved from {old} to {new}, which renumbers every daily: today's was "
            f"{_number(was)} and is now {_number(now)}.{hidden} No board has changed, and "
            f"`start = {old}` in {data.config} undoes this."
        )


def _number(number: int) -> str:
    return f"#{number}" if number > 0 else "without a number"
