"""Which banks a site uses, and how much of them it publishes."""

from datetime import date

from pipeline.banks.bank import BANK_NAME, Banks, is_imported, rows_in
from pipeline.banks.days import as_played
from pipeline.config.settings import Config
from pipeline.games.calendar import Series
from pipeline.games.plans import shares_stream


def is_on_site(name: str, config: Config) -> bool:
    """The banks of a game, a series or a gallery that has been switched off are left alone."""
    game = name.partition("-")[0]
    if game not in config.site.games:
        return False
    # A stray file counts too, so that it is read and named.
    is_kept = is_imported(name) or shares_stream(name) or not BANK_NAME.fullmatch(name)
    return is_kept or name in config.bank_names(game)


def banked_series(config: Config, banks: Banks) -> list[Series]:
    """`curate` fills no named series, and until one has a bank the site does without it."""
    every = (series for game in config.site.games for series in config.series(game))
    return [series for series in every if not series.name or rows_in(banks, series.bank)]


def as_on_site(banks: Banks, config: Config, last: date | None) -> Banks:
    """All that a rendering may see: specials lie on their days, and no day is after `last`."""
    return {
        name: as_played(bank, banks, last) if bank.is_daily else bank
        for name, bank in banks.items()
        if is_on_site(name, config) and not bank.is_specials
    }
