"""Render: turns the banks and the templates into a folder that any static host can serve."""

from datetime import date
from functools import partial
from pathlib import Path

from pipeline.banks.bank import Banks
from pipeline.banks.data_folder import DataFolder
from pipeline.banks.on_site import as_on_site
from pipeline.banks.outputs import kept_folder_around
from pipeline.config.settings import Config
from pipeline.games.calendar import FIRST_DAILY
from pipeline.site import Files
from pipeline.site.assets import fingerprint, imported_modules, read_folder, static_files
from pipeline.site.decks import deck_files
from pipeline.site.feeds import FEED, feed_files, has_feeds
from pipeline.site.hosting import (
    MANIFEST,
    files_for_crawlers,
    manifest_of,
    policy_of,
    warn_of_blocked,
)
from pipeline.site.images import image_files
from pipeline.site.lessons import lessons_of
from pipeline.site.logo import read_logo
from pipeline.site.offline import service_worker
from pipeline.site.pages import render_pages, warn_of_dead_links
from pipeline.site.styles import Styles
from pipeline.site.templates import Templates
from pipeline.site.translation.language import Language
from pipeline.support.errors import InputError
from pipeline.support.folders import whole_folder

# GitHub Pages needs this file and ignores what it says, so it can also mark the folder as ours.
MARKER, MARKER_TEXT = ".nojekyll", b"Made by purrzle, which replaces this whole folder.\n"


def check_destination(out: Path, data: DataFolder) -> None:
    """Rendering replaces `out`, so it must be missing, empty or an earlier rendering."""
    if data.root.resolve().is_relative_to(out.resolve()):
        raise InputError(f"--out {out} would replace the data folder; choose another.")
    if kept := kept_folder_around(out, data):
        raise InputError(f"--out {out} is within {kept}; choose another.")
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    marker = out / MARKER
    if not marker.is_file() or marker.read_bytes() != MARKER_TEXT or (out / ".git").exists():
        raise InputError(
            f"{out} holds files that purrzle did not make; move it away or choose another --out."
        )


def render(
    banks: Banks, config: Config, languages: list[Language], data: DataFolder, out: Path
) -> None:
    last = config.daily.last_published()
    files = feed_files(banks, config, languages, data.overrides)
    files |= site_files(as_on_site(banks, config, last), config, languages, data.overrides, last)
    warn_of_dead_links(config.site, files)
    with whole_folder(out) as draft:
        for name, content in files.items():
            path = draft / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def site_files(
    banks: Banks, config: Config, languages: list[Language], overrides: Path, last: date | None
) -> Files:
    site = config.site.in_language(languages[0].code)
    styles, logo = Styles(site, overrides), read_logo(overrides)
    decks, catalog = deck_files(banks, config, languages)
    theirs = read_folder(overrides / "static")
    images = image_files(site, logo, styles.palette, Templates(overrides), theirs)
    assets = static_files(site, languages, theirs) | images | decks
    # Assets sit in a folder named for their content, so no cache can mix two releases.
    folder = f"assets/{fingerprint(assets | styles.sources)}/"
    known_to_every_page = {
        "languages": languages,
        "assets_folder": folder,
        "catalog": catalog,
        "first_slot": FIRST_DAILY,
        "first_daily": config.daily.start,
        "last_daily": last,
        "feed": has_feeds(config) and FEED,
        "overviews": [f"{game}/overview.js" for game in site.games],
        "previews": [f"{game}/preview.js" for game in site.games],
        "policy": policy_of(site),
        "colours": styles.palette,
        "logo_tone": "img/logo.png" in assets and (logo.tone if logo else "mid"),
        "has_wordmark": bool(logo and logo.is_wordmark) and "img/logo.png" not in theirs,
        "has_own_styles": "css/custom.css" in assets,
        "imported_modules": partial(imported_modules, assets),
        "style_bundle": styles.bundle,
    }
    lessons, pages = lessons_of(config.games, banks), {}
    for language in languages:
        templates = Templates(overrides, language)
        templates.environment.globals.update(known_to_every_page)
        pages[language] = render_pages(banks, config, lessons, templates, language)
        pages[language][MANIFEST] = manifest_of(config.site, language, styles.palette, folder)
    if site.csp and (overrides / "pages").is_dir():
        warn_of_blocked(site, pages[languages[0]])
    # The scripts of an ending and of a variant ask for their styles, so no page names them.
    styles.bundle(["day", "ending"])
    for variant in (variant for game in config.games for variant in game.variants):
        styles.bundle([variant])
    assets = assets | styles.bundles
    # Such as the CNAME or _headers that a host asks for.
    root = read_folder(overrides / "root")
    return {
        **{one.folder + name: page for one, own in pages.items() for name, page in own.items()},
        **files_for_crawlers(site, pages),
        "sw.js": service_worker(pages, assets, folder, root),
        **{folder + name: content for name, content in assets.items()},
        **root,
        MARKER: MARKER_TEXT,
    }
