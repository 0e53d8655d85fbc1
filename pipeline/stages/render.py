"""Render: turns the banks and the templates into a folder that any static host can serve."""

from collections.abc import Mapping
from functools import partial
from hashlib import blake2b
from pathlib import Path

from pipeline.config import Config
from pipeline.datafolder import DataFolder
from pipeline.errors import InputError
from pipeline.files import whole_folder
from pipeline.plans import FIRST_DAILY
from pipeline.site import TEMPLATES, Files
from pipeline.site.assets import imported_modules, read_folder
from pipeline.site.decks import deck_files
from pipeline.site.pages import render_pages
from pipeline.store import Bank

# GitHub Pages needs this file and ignores what it says, so it can also mark the folder as ours.
MARKER, MARKER_TEXT = ".nojekyll", b"Made by purrzle, which replaces this whole folder.\n"


def check_destination(out: Path, data: DataFolder) -> None:
    """Rendering replaces `out`, so it must be missing, empty or an earlier rendering."""
    if data.root.resolve().is_relative_to(out.resolve()):
        raise InputError(f"--out {out} would replace the data folder; choose another.")
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    marker = out / MARKER
    if not marker.is_file() or marker.read_bytes() != MARKER_TEXT or (out / ".git").exists():
        raise InputError(
            f"{out} holds files that purrzle did not make; move it away or choose another --out."
        )


def render(banks: Mapping[str, Bank], config: Config, data: DataFolder, out: Path) -> None:
    files = site_files(banks, config)
    with whole_folder(out) as draft:
        for name, content in files.items():
            path = draft / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def site_files(banks: Mapping[str, Bank], config: Config) -> Files:
    decks, catalog = deck_files(banks)
    assets = read_folder(TEMPLATES / "static") | decks
    # Assets sit in a folder named for their content, so no cache can mix two releases.
    folder = f"assets/{_fingerprint(assets)}/"
    context = {
        "assets_folder": folder,
        "catalog": catalog,
        "first_daily": FIRST_DAILY.isoformat(),
        "imported_modules": partial(imported_modules, assets),
    }
    return {
        MARKER: MARKER_TEXT,
        **render_pages(config.site, context),
        **{folder + name: content for name, content in assets.items()},
    }


def _fingerprint(files: Files) -> str:
    digest = blake2b(digest_size=5)
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()
