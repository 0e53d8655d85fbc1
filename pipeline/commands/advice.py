"""Names each setting that has no effect yet, with the gentlest command that applies it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date

from pipeline.banks.bank import Bank, Banks, specials_in
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.days import Replanning, replanning
from pipeline.config.settings import Config
from pipeline.games.calendar import Series, daily_date, first_coming_day, has_begun, today
from pipeline.support.console import warn
from pipeline.support.words import counted, listed

FEW_DAYS_LEFT = 180
MOST_REASONS = 20


def warn_of_settings_without_effect(data: DataFolder, config: Config, banks: Banks) -> None:
    plans = [(banks[plan.name], plan) for plan in config.every_plan() if plan.name in banks]
    pending = {}
    for bank, plan in plans:
        if bank.is_daily:
            pending[bank.name] = replanning(banks, plan, config.seed, _kept_before(bank))
        elif misfits := Counter(plan.misfits(bank.rows)):
            reasons = _lines([f"{counted(n, 'slot')} {why}" for why, n in misfits.items()])
            warn(
                f"the config has no effect on {counted(misfits.total(), 'published slot')} of "
                f"{bank.name}, and only replacing them applies it:{reasons}\n"
                + data.how_to_replace([bank.name])
            )
    _warn_of_unused_seed(data, config, [bank for bank, _ in plans], pending)
    _warn_of_coming_days(data, banks, pending)
    for game in config.site.games:
        for problem in config.section(game).idle_settings(
            game, first_coming_day(), config.daily.until
        ):
            warn(f"{problem}. Mend that in {data.config}, then run {data.command('build')}.")
        for problem in _hidden_specials(data, config, specials_in(banks, game)):
            warn(problem)


def _kept_before(bank: Bank) -> date:
    return max(first_coming_day(), bank.replanned_from or date.min)


def _warn_of_unused_seed(
    data: DataFolder, config: Config, banks: list[Bank], pending: dict[str, Replanning]
) -> None:
    """Once some days have it, the seed is in use. Undated boards keep theirs for good."""
    seeds = {bank.seed_of(row) for bank in banks for row in bank.rows if bank.is_daily}
    if banks and config.seed not in seeds:
        old = banks[-1].latest_seed
        has_coming_days = any(one.changes for one in pending.values())
        warn(
            f"seed {config.seed} has no effect on banks that were made from seed {old}. "
            f"To keep them, have `seed = {old}` in {data.config}, and give no other with --seed."
            + ("" if has_coming_days else f" No day is still to come, and {data.how_to_replace()}")
        )


def _warn_of_coming_days(data: DataFolder, banks: Banks, pending: dict[str, Replanning]) -> None:
    unfit = {name: one for name, one in pending.items() if one.slots}
    for name, one in unfit.items():
        days = counted(len(one.slots), "coming day")
        warn(f"the config has no effect yet on {days} of {name}:{_lines(list(_reasons(one)))}")
    if unfit:
        commands = _replan_commands([banks[name] for name in pending], list(unfit))
        advised = listed([data.command("replan", *words) for words in commands])
        warn(f"to change those days and no others, run {advised}.")


def _reasons(pending: Replanning) -> Iterator[str]:
    days = defaultdict[str, list[date]](list)
    for slot, change in pending.changes.items():
        days[change.why].append(daily_date(slot))
    for slot in pending.surplus:
        days["would go, being after daily.until"].append(daily_date(slot))
    for why, (first, *rest) in days.items():
        noun = f"{first:%A}" if all(day.weekday() == first.weekday() for day in rest) else "day"
        yield f"{counted(1 + len(rest), noun)} from {first} {why}" if rest else f"{first} {why}"


def _replan_commands(every: list[Bank], unfit: list[str]) -> Iterator[list[object]]:
    """Their arguments. None reaches a day that an earlier `replan --from` passed over."""

    def since(bank: Bank) -> list[object]:
        return ["--from", day] if (day := _kept_before(bank)) > first_coming_day() else []

    if len(unfit) > 1 and len(set(map(_kept_before, every))) == 1:
        yield since(every[0])
        return
    for bank in (bank for bank in every if bank.name in unfit):
        is_apart = any(one.game is bank.game and since(one) != since(bank) for one in every)
        series = ["--series", bank.series.name] if bank.series.name or is_apart else []
        yield [bank.game.name, *series, *since(bank)]


def _hidden_specials(data: DataFolder, config: Config, specials: Bank) -> Iterator[str]:
    game = specials.game.name
    known = {series.name: series for series in config.series(game)}
    for row in (row for row in specials.by_place.values() if not has_begun(row["date"])):
        day, series = row["date"], Series(game, row["series"])
        if series.name not in known:
            cause, mend = f"is hidden: {game}.series lacks {series.name}", "Add that series"
        elif day > config.daily.until:
            cause, mend = f"is after daily.until ({config.daily.until})", "Move that later"
        elif day < config.daily.start:
            cause, mend = f"is before daily.start ({config.daily.start})", "Move that earlier"
        elif picture := config.section(game).picture_dated(known[series.name], day):
            cause, mend = f"hides the picture {picture}", "Change the picture's date"
        else:
            continue
        yield (
            f"the special of {series.bank} for {day} {cause}. {mend} in {data.config} and run "
            f"{data.command('build')}, or take it off with "
            f"{data.command('cancel', *series.arguments(day))}."
        )


def _lines(reasons: list[str]) -> str:
    rest = [f"and {counted(len(reasons) - MOST_REASONS, 'other reason')}"]
    shown = reasons[:MOST_REASONS] + rest * (len(reasons) > MOST_REASONS)
    return "".join(f"\n  {reason}" for reason in shown)


def warn_of_few_days(data: DataFolder, banks: Banks) -> None:
    last = min(daily_date(len(bank.rows)) for bank in banks.values() if bank.is_daily)
    if (days := (last - today()).days) < FEW_DAYS_LEFT:
        state = f"end in {counted(days, 'day')}," if days >= 0 else "ended"
        warn(
            f"the dailies {state} on {last}. Move daily.until later in {data.config}, "
            f"run {data.command('build')}, and commit {data.banks}."
        )
