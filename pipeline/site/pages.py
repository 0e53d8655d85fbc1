"""The HTML pages. `pages/cats/daily.html` is served at `cats/daily/`; names with `_` are parts."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import unquote, urlsplit

from babel.lists import format_list

from pipeline.banks.bank import Bank, Banks
from pipeline.banks.on_site import banked_series
from pipeline.config.settings import Config
from pipeline.config.site import Site
from pipeline.games.calendar import Series
from pipeline.games.display import Phrase
from pipeline.site import Files
from pipeline.site.lessons import Lesson
from pipeline.site.templates import Templates
from pipeline.site.translation.language import Language
from pipeline.support.console import warn

NOT_FOUND = "404.html"
MOST_AUTHORS_NAMED = 3
ICON = re.compile(r'<symbol id="((?:icon|cat)-[a-z]+)".*?</symbol>\n')


@dataclass(frozen=True)
class ShownSeries(Series):
    """In a page's language. `label` is its name among things that are not dailies."""

    label: str = ""


@dataclass(frozen=True)
class Pack:
    game: str
    deck: str
    route: str
    title: str
    authors: str
    count: int


def render_pages(
    banks: Banks, config: Config, lessons: list[Lesson], templates: Templates, language: Language
) -> Files:
    """One language's, by their paths within its folder."""
    site = config.site.in_language(language.code)
    series = [_as_shown(one, language) for one in banked_series(config, banks)]
    packs = [_pack_of(bank, language) for bank in banks.values() if bank.is_pack]
    packs.sort(key=lambda pack: (site.games.index(pack.game), pack.deck))
    pages = list(_pages(site, templates, series, packs, lessons))
    templates.environment.globals.update(
        site=site,
        games={
            game.name: {"title": language.translate(Phrase(game.title)), "zone": game.display.zone}
            for game in config.games
        },
        series_for_scripts=[[one.game, one.name, one.title, one.label] for one in series],
        every_series=series,
        packs=packs,
        lessons=lessons,
        from_root=partial(
            _from_root, {f"{route}index.html" for _, route, _ in pages}, language.folder
        ),
    )
    files: Files = {}
    for name, route, extra in pages:
        path = f"{route}index.html"
        root, home = (_way_up(to) for to in (language.folder + route, route))
        if name == NOT_FOUND:
            # It is shown at any address, so relative links would lead astray.
            path, root = name, urlsplit(site.base_url).path or "/"
            home = root + language.folder
        text = templates.render(name, extra | {"root": root, "home": home, "route": route})
        page = _without_unused_icons(text).encode()
        # A page that has nothing to show on this site comes out blank.
        if page.strip():
            files[path] = page if b"<pre" in page else _unindented(page)
    return files


def _pages(
    site: Site,
    templates: Templates,
    series: list[ShownSeries],
    packs: list[Pack],
    lessons: list[Lesson],
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each page's template, its route and what else it is told."""
    left_out = {f"{game}/daily.html" for game in site.games}
    left_out |= set() if lessons else {"learn/index.html"}
    for name in templates.pages():
        if name not in left_out and not site.lacks_game(name.partition("/")[0]):
            yield name, re.sub(r"(^|(?<=/))index\.html$", "", name).replace(".html", "/"), {}
    for one in series:
        yield f"{one.game}/daily.html", one.route, {"series": one}
    for game in dict.fromkeys(pack.game for pack in packs):
        yield "_packs.html", f"{game}/packs/", {"game": game}
    for pack in packs:
        yield f"{pack.game}/_pack.html", pack.route, {"pack": pack}
    for lesson in lessons:
        yield "learn/_technique.html", f"learn/{lesson.game}/{lesson.name}/", {"lesson": lesson}


def _as_shown(series: Series, language: Language) -> ShownSeries:
    title = language.translate(Phrase(series.title))
    says_daily = language.gettext("Daily").casefold() in title.casefold()
    label = title if says_daily else language.gettext("{title} daily", title=title)
    return ShownSeries(series.game, series.name, title, label)


def _pack_of(bank: Bank, language: Language) -> Pack:
    name = bank.deck.removeprefix("pack-")
    titles = {row["title"] for row in bank.rows}
    shared_title = titles.pop() if len(titles) == 1 else ""
    authors = [author for author in dict.fromkeys(row["author"] for row in bank.rows) if author]
    if len(authors) > MOST_AUTHORS_NAMED:
        # Translators: the end of a list of setters, as in "Ann, Bo and others".
        authors[MOST_AUTHORS_NAMED - 1 :] = [language.gettext("others")]
    return Pack(
        game=bank.game.name,
        deck=bank.deck,
        route=f"{bank.game.name}/packs/{name}/",
        title=bank.title or shared_title or name.replace("-", " ").capitalize(),
        authors=format_list(authors, locale=language.locale),
        count=len(bank.rows),
    )


def _way_up(route: str) -> str:
    return "../" * route.count("/") or "./"


def _unindented(page: bytes) -> bytes:
    return b"".join(line.lstrip() for line in page.splitlines(keepends=True))


def _without_unused_icons(page: str) -> str:
    """Scripts add no icons of their own, and draw cats only where there is a board with cats."""
    draws_cats = 'id="ending"' in page or "cats-board" in page

    def is_used(name: str) -> bool:
        return f'"#{name}"' in page or (draws_cats and name.startswith("cat-"))

    return ICON.sub(lambda icon: icon[0].rstrip() if is_used(icon[1]) else "", page)


def warn_of_dead_links(site: Site, files: Files) -> None:
    """Most often, an address was typed without its https://."""
    urls = {
        (f"site.links[{number}].url", link.url): None
        for code in site.languages
        for number, link in enumerate(site.in_language(code).links, 1)
    }
    for key, url in [*urls, *((f"site.apps.{store}", url) for store, url in site.apps)]:
        if _is_within_site(url) and not url.startswith("..") and not _leads_to(url, files):
            warn(f"{key} is {url!r}, which the site lacks. Another site's starts with https://.")


def _from_root(pages: Collection[str], folder: str, url: str, root: str) -> str:
    """A link to one of the `pages` stays in the language that is served from `folder`."""
    if not _is_within_site(url):
        return url
    return root + (folder if _leads_to(url, pages) else "") + url


def _is_within_site(url: str) -> bool:
    return not (urlsplit(url).scheme or url.startswith("/"))


def _leads_to(url: str, files: Collection[str]) -> bool:
    path = unquote(urlsplit(url).path).removeprefix("./")
    return any(name in files for name in (path, f"{path}index.html", f"{path}/index.html"))
