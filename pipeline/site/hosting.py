"""What the site tells browsers and search engines: its manifest, its sitemap and its policy."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from html.parser import HTMLParser
from urllib.parse import quote, urlsplit
from xml.sax.saxutils import escape

from pipeline.config.site import Site
from pipeline.site import Files, compact_json
from pipeline.site.images import ICON_SIDES
from pipeline.site.pages import NOT_FOUND
from pipeline.site.palette import Palette
from pipeline.site.translation.language import Language
from pipeline.support.console import warn

MANIFEST = "manifest.webmanifest"
DECLARED = b'http-equiv="Content-Security-Policy"'
# By tag: what it is called, and the attribute that loads it.
LOADERS = {"script": ("script", "src"), "img": ("image", "src"), "iframe": ("frame", "src")}
RUNNABLE = ("", "module", "importmap", "text/javascript", "application/javascript")
USUAL_PORTS = {"http": ":80", "https": ":443"}


def files_for_crawlers(site: Site, pages: Mapping[Language, Files]) -> Files:
    robots = "User-agent: *\nAllow: /\n"
    if not site.base_url:
        return {"robots.txt": robots.encode()}
    robots += f"Sitemap: {site.base_url}sitemap.xml\n"
    return {"robots.txt": robots.encode(), "sitemap.xml": _sitemap(site.base_url, pages)}


def index_pages(pages: Files) -> list[str]:
    return [name for name in sorted(pages) if name.endswith("index.html")]


def address_of(path: str) -> str:
    """As a browser writes it. A host may redirect `folder/index.html`, so that is `folder/`."""
    return quote(path.removesuffix("index.html"), safe="/!$&'()*+,;=:@[]")


def manifest_of(site: Site, language: Language, palette: Palette, assets_folder: str) -> bytes:
    """It has no `id`: one of "./" would mean the origin's root, which other sites may share."""
    title = site.in_language(language.code).title
    root = "" if language.is_first else "../"
    icons = [
        {
            "src": f"{root}{assets_folder}img/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    return compact_json(
        {
            "name": title,
            "short_name": title,
            "description": language.gettext("Daily logic puzzles."),
            "lang": language.code,
            "start_url": "./",
            "scope": root or "./",
            "display": "standalone",
            "background_color": palette["paper"],
            "theme_color": palette["browser-bar"],
            "icons": icons,
        }
    ).encode()


def _sitemap(base_url: str, pages: Mapping[Language, Files]) -> bytes:
    """Each page names its versions in the other languages itself."""
    entries = "".join(
        f"<url><loc>{escape(base_url + address_of(language.folder + name))}</loc></url>\n"
        for language, own in pages.items()
        for name in index_pages(own)
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()


def policy_of(site: Site) -> str:
    """The Content-Security-Policy, or nothing if the site has none."""
    sources = " ".join(["'self'", *site.allow])
    never = "base-uri 'none'; form-action 'none'; object-src 'none'"
    return f"default-src {sources}; img-src {sources} data:; {never}" if site.csp else ""


def warn_of_blocked(site: Site, pages: Files) -> None:
    """Each thing that the policy would block, once, with the first page that has it."""
    blocked: dict[str, str] = {}
    for name, page in sorted(pages.items(), key=lambda item: (item[0] == NOT_FOUND, len(item[0]))):
        finder = _BlockedFinder([*site.allow, _origin(site.base_url)])
        finder.feed(page.decode() if DECLARED in page else "")
        blocked = dict.fromkeys(finder.found, name) | blocked
    for problem, name in blocked.items():
        warn(f"in {name}, the Content-Security-Policy blocks {problem}.")


class _BlockedFinder(HTMLParser):
    def __init__(self, allowed: list[str]) -> None:
        super().__init__()
        self._allowed = [_origin(pattern) for pattern in allowed]
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: (value or "").strip() for name, value in attrs}
        if tag == "script" and given.get("type", "").lower() not in RUNNABLE:
            return
        is_sheet = tag == "link" and given.get("rel") == "stylesheet"
        kind, attribute = ("style sheet", "href") if is_sheet else LOADERS.get(tag, ("", ""))
        origin = _origin(given.get(attribute, ""))
        if origin and not any(fnmatchcase(origin, pattern) for pattern in self._allowed):
            self.found.append(f'the {kind} {given[attribute][:100]}; add "{origin}" to site.allow')
        if (tag == "script" and "src" not in given) or any(name[:2] == "on" for name in given):
            self.found.append("an inline script; move it to a file in site/root/, and link that")
        if tag == "style" or "style" in given:
            self.found.append("an inline style; move it to site/static/css/custom.css")


def _origin(url: str) -> str:
    """Empty for an address on the site itself."""
    try:
        parts = urlsplit(url.lower(), scheme="https")
    except ValueError:
        return ""
    host = parts.netloc.removesuffix(USUAL_PORTS.get(parts.scheme, ""))
    return f"{parts.scheme}://{host}" if host else ""
