"""Render: turns the banks and the templates into a folder that any static host can serve."""

from functools import partial
from pathlib import Path

from pipeline.banks.bank import Banks
from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import Config, Site
from pipeline.games import every_game
from pipeline.games.calendar import FIRST_DAILY
from pipeline.site import Files
from pipeline.site.assets import fingerprint, imported_modules, read_folder, static_files
from pipeline.site.decks import deck_files
from pipeline.site.hosting import hosting_files
from pipeline.site.lessons import lessons_of
from pipeline.site.pages import render_pages
from pipeline.site.styles import Styles
from pipeline.support.errors import InputError
from pipeline.support.folders import whole_folder

# GitHub Pages needs this file and ignores what it says, so it can also mark the folder as ours.
MARKER, MARKER_TEXT = ".nojekyll", b"Made by purrzle, which replaces this whole folder.\n"


def check_destination(out: Path, data: DataFolder) -> None:
    """Rendering replaces `out`, so it must be missing, empty or an earlier rendering."""
    if data.root.resolve().is_relative_to(out.resolve()):
        raise InputError(f"--out {out} would replace the data folder; choose another.")
    for kept in (data.banks, data.work, data.overrides):
        if out.resolve().is_relative_to(kept.resolve()):
            raise InputError(f"--out {out} is within {kept}; choose another.")
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    marker = out / MARKER
    if not marker.is_file() or marker.read_bytes() != MARKER_TEXT or (out / ".git").exists():
        raise InputError(
            f"{out} holds files that purrzle did not make; move it away or choose another --out."
        )


def render(banks: Banks, config: Config, data: DataFolder, out: Path) -> None:
    files = site_files(banks, config.site, data.overrides)
    with whole_folder(out) as draft:
        for name, content in files.items():
            path = draft / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def site_files(banks: Banks, site: Site, overrides: Path) -> Files:
    decks, catalog = deck_files(banks)
    assets, styles = static_files(overrides) | decks, Styles(site, overrides)
    # Assets sit in a folder named for their content, so no cache can mix two releases.
    folder = f"assets/{fingerprint(assets | styles.sources)}/"
    context = {
        "assets_folder": folder,
        "catalog": catalog,
        "first_daily": FIRST_DAILY.isoformat(),
        "games": {game.name: {"title": game.title, "zone": game.zone} for game in every_game()},
        "has_own_styles": "css/custom.css" in assets,
        "imported_modules": partial(imported_modules, assets),
        "style_bundle": styles.bundle,
    }
    pages = render_pages(site, overrides, lessons_of(banks), context)
    assets = assets | styles.bundles
    # Such as the CNAME or _headers that a host asks for.
    root = read_folder(overrides / "root")
    return {
        **pages,
        **hosting_files(site, pages, assets, folder, root),
        **{folder + name: content for name, content in assets.items()},
        **root,
        MARKER: MARKER_TEXT,
    }
