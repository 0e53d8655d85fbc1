"""Which banks a site uses, and what its series show once the specials are laid over them."""

from pipeline.banks.bank import BANK_NAME, Banks, is_imported, rows_in
from pipeline.config.settings import Config
from pipeline.games.calendar import daily_slot
from pipeline.games.plans import shares_stream
from pipeline.games.rows import Row
from pipeline.games.series import Series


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


def days_of(series: Series, banks: Banks) -> list[Row]:
    """A row for each date. Of two specials for one date, the later stands."""
    days = list(rows_in(banks, series.bank))
    for special in rows_in(banks, f"{series.game}-specials"):
        if special["series"] == series.name and daily_slot(special["date"]) <= len(days):
            days[daily_slot(special["date"]) - 1] = special
    return days
