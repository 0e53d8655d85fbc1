"""What every change of a day begins with: the banks, and the check that the day may change."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from pipeline.banks.bank import Banks
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import refuse_losses
from pipeline.banks.verified import verify_changed
from pipeline.config.settings import Config
from pipeline.games.calendar import first_coming_day, has_begun
from pipeline.support.errors import InputError
from pipeline.support.workers import Workers


@contextmanager
def checked_banks(data: DataFolder, config: Config, workers: Workers) -> Iterator[Banks]:
    with data.locked():
        banks = data.read_banks()
        refuse_losses(data, config, read_ledger(data.banks), banks)
        verify_changed(data, banks, workers)
        yield banks


def refuse_begun(flag: str, day: date, other_way: str = "") -> None:
    if has_begun(day):
        raise InputError(
            f"{flag} {day} has begun somewhere on Earth, and a day's board never changes once "
            f"it has. The first day that can still change is {first_coming_day()}.{other_way}"
        )
