"""An Atom feed for each series, on a site that is built every day."""

from datetime import date, timedelta
from pathlib import Path

from babel.dates import format_date
from feedgenerator import Atom1Feed, Enclosure
from markupsafe import Markup

from pipeline.banks.bank import Banks
from pipeline.banks.days import days_of, given_on
from pipeline.banks.on_site import banked_series
from pipeline.config.settings import Config
from pipeline.games import load_game
from pipeline.games.calendar import Series, first_coming_day, moment_of
from pipeline.games.display import Phrase
from pipeline.games.drawing import NO_MARKS, Ink
from pipeline.games.rows import Row
from pipeline.site import Files
from pipeline.site.images import board_png
from pipeline.site.styles import Styles
from pipeline.site.translation.language import Language

FEED = "feed.xml"
# Each day is a file, and hosts limit those.
DAYS_KEPT = 30
# Twice the width at which a mail shows it.
PIXELS = 720
ENTRY = Markup(
    '<p><a href="{link}"><img src="{picture}" alt="{title}" width="{width}"></a></p>'
    '<p>{about}</p><p><a href="{link}">{play}</a></p>'
)


def has_feeds(config: Config) -> bool:
    """Only such a site is built daily, and knows its own address."""
    return config.daily.ahead is not None and bool(config.site.base_url)


def feed_files(banks: Banks, config: Config, languages: list[Language], overrides: Path) -> Files:
    if not (has_feeds(config) and (published := config.daily.last_published())):
        return {}
    last = min(published, first_coming_day() - timedelta(1))
    dates = [day for n in range(DAYS_KEPT) if (day := last - timedelta(n)) >= config.daily.start]
    files, ink = Files(), Ink(Styles(config.site, overrides).palette)
    for series in banked_series(config, banks):
        days, display = days_of(series, banks), load_game(series.game).display
        rows = [given_on(day, days) for day in dates if days]
        for row in rows:
            svg = display.draw(row, ink, NO_MARKS).svg()
            files[_picture(series, row["date"])] = board_png(svg, PIXELS)
        for language in languages:
            path = f"{language.folder}{series.route}{FEED}"
            files[path] = _feed(series, rows, config, language, files)
    return files


def _picture(series: Series, day: date) -> str:
    """Not among the assets, whose addresses change with every deploy."""
    return f"{series.route}{day}.png"


def _feed(
    series: Series, rows: list[Row], config: Config, language: Language, files: Files
) -> bytes:
    site = config.site.in_language(language.code)
    page = f"{site.base_url}{language.folder}{series.route}"
    game, name = (
        language.translate(Phrase(words)) for words in (load_game(series.game).title, series.title)
    )
    feed = Atom1Feed(
        title=f"{site.title} · {game} · {name}",
        link=page,
        description=site.tagline,
        language=language.code,
        author_name=site.title,
        feed_url=page + FEED,
    )
    for row in rows:
        day, author, picture = row["date"], row.get("author"), _picture(series, row["date"])
        number = (day - config.daily.start).days + 1
        title = f"{game} · {language.gettext('{title} #{number}', title=name, number=number)}"
        about = [
            format_date(day, "full", locale=language.locale),
            language.level_name(row["level"]),
            # A picture's name would give it away, so only a special's title is told.
            row["title"] if author is not None else "",
            author and language.gettext("by {author}", author=author),
        ]
        link = f"{page}?date={day}"
        entry = ENTRY.format(
            link=link,
            picture=site.base_url + picture,
            title=title,
            width=PIXELS // 2,
            about=" · ".join(filter(None, about)),
            play=language.gettext("Play"),
        )
        feed.add_item(
            title=title,
            link=link,
            unique_id=link,
            description=str(entry),
            pubdate=moment_of(day),
            author_name=author or None,
            enclosures=[Enclosure(site.base_url + picture, str(len(files[picture])), "image/png")],
        )
    return str(feed.writeString("utf-8")).encode()
