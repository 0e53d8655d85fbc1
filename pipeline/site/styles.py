"""The style sheets. A page gets those that all pages share as one file, and its own as another."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rcssmin import cssmin

from pipeline.config.site import Site
from pipeline.reading.text import read_text
from pipeline.site import TEMPLATES, Files
from pipeline.site.palette import Palette, accent_css, read_palette
from pipeline.support.errors import InputError


@cache
def our_palette() -> Palette:
    return read_palette((TEMPLATES / "static/css/tokens.css").read_text(encoding="utf-8"))


class Styles:
    def __init__(self, site: Site, overrides: Path) -> None:
        self._theirs = overrides / "static/css"
        self._ours = {
            path.stem: cssmin(path.read_text(encoding="utf-8"))
            for path in (TEMPLATES / "static/css").glob("*.css")
        }
        custom = self._theirs / "custom.css"
        # It is published as it is, and a colour is written in ASCII.
        last = custom.read_bytes().decode("utf-8-sig", "replace") if custom.is_file() else ""
        ours, tokens = self._ours["tokens"], self._source("tokens")
        has_our_paper = read_palette(ours, tokens, last)["paper"] == our_palette()["paper"]
        self._accent = accent_css(site.accent, has_our_paper) if site.accent else ""
        self.palette = read_palette(ours, tokens, self._accent, last)
        # Those that the pages have asked for, by their path among the assets.
        self.bundles: Files = {}

    @property
    def sources(self) -> Files:
        """What the bundles are made from, besides the operator's files."""
        return {name: text.encode() for name, text in (self._ours | {"": self._accent}).items()}

    def bundle(self, names: Sequence[str]) -> str:
        """The path of one file that holds these sheets, in order."""
        path = f"css/{'-'.join(names).replace('/', '-')}.all.css"
        if path not in self.bundles:
            self.bundles[path] = "\n".join(map(self._sheet, names)).encode()
        return path

    def _sheet(self, name: str) -> str:
        if name != "tokens":
            return self._source(name)
        # Ours come first, for the properties that are newer than the operator's copy.
        return "\n".join(dict.fromkeys([self._ours[name], self._source(name), self._accent]))

    def _source(self, name: str) -> str:
        theirs = self._theirs / f"{name}.css"
        if not theirs.is_file() and name not in self._ours:
            raise InputError(f"A page needs the styles static/css/{name}.css, which do not exist.")
        return read_text(theirs) if theirs.is_file() else self._ours[name]
