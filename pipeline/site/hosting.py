"""The files that describe the site to browsers and search engines."""

from collections.abc import Mapping
from urllib.parse import quote
from xml.sax.saxutils import escape

from pipeline.config.site import Site
from pipeline.site import Files, compact_json
from pipeline.site.images import ICON_SIDES
from pipeline.site.palette import Palette
from pipeline.site.translation.language import Language

MANIFEST = "manifest.webmanifest"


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
