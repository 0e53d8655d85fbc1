"""What an operator should hear after a build that went well."""

from datetime import date

from pipeline.banks.bank import Banks, rows_in
from pipeline.banks.on_site import banked_series
from pipeline.banks.publishing import how_to_replace
from pipeline.config.settings import Config
from pipeline.games.calendar import daily_date
from pipeline.support.console import warn
from pipeline.support.words import counted

FEW_DAYS_LEFT = 180


def warn_of_settings_without_effect(banks: Banks, config: Config) -> None:
    replacing = how_to_replace(config.seed)
    if seeds := {bank.seed for bank in banks.values()} - {None, config.seed}:
        seed = seeds.pop()
        warn(
            f"seed {config.seed} has no effect on banks that were made from seed {seed}. Keep them "
            f"with `seed = {seed}` in config.toml, or replace them with {replacing}."
        )
    shown = {(series.game, series.name) for series in banked_series(config, banks)}
    for game in config.site.games:
        for row in rows_in(banks, f"{game}-specials"):
            if (game, row["series"]) not in shown and row["date"] >= date.today():
                warn(
                    f"the special for {row['date']} is hidden: {game}.series lacks {row['series']}."
                )
    for plan in config.every_plan():
        if misfits := plan.misfits(banks[plan.name].rows):
            warn(
                f"the plan has no effect on {counted(misfits, 'published slot')} of {plan.name}, "
                f"which it would fill otherwise or not at all. Replace them with {replacing}."
            )


def warn_of_few_days(banks: Banks, today: date) -> None:
    last = min(daily_date(len(bank.rows)) for bank in banks.values() if bank.is_daily)
    if (days := (last - today).days) < FEW_DAYS_LEFT:
        state = f"end in {counted(days, 'day')}," if days >= 0 else "ended"
        warn(f"the dailies {state} on {last}. Move daily.until later and build again.")
