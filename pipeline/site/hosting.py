"""The files that hosts, browsers and search engines look for at the site's root."""

from collections.abc import Mapping
from urllib.parse import quote
from xml.sax.saxutils import escape

from rjsmin import jsmin

from pipeline.config.site import Site
from pipeline.site import TEMPLATES, Files
from pipeline.site.assets import fingerprint
from pipeline.site.decks import compact_json
from pipeline.site.palette import Palette
from pipeline.site.words.language import Language

MANIFEST = "manifest.webmanifest"
# Only other sites ask for the first, and hosts may redirect or withhold the others.
NOT_NEEDED_OFFLINE = ("img/social.png", ".html", ".htm", ".htaccess")


def hosting_files(
    site: Site, pages: Mapping[Language, Files], assets: Files, assets_folder: str, root: Files
) -> Files:
    """`pages` include the manifests. `root` is the operator's files, which replace any of ours."""
    kept: Files = {}
    languages = []
    offline = [name for name in sorted(assets) if not name.endswith(NOT_NEEDED_OFFLINE)]
    for language, own in pages.items():
        paths = {language.folder + name: own[name] for name in [*_indexes(own), MANIFEST]}
        served = {_route(path): root.get(path, content) for path, content in paths.items()}
        # The worker tells this release's pages by the assets that they name.
        ours = [route for route, content in served.items() if assets_folder.encode() in content]
        languages.append(
            {
                "folder": language.folder,
                "pages": ours,
                "plainPages": [route for route in served if route not in ours],
                "files": [_address(name) for name in offline if name.startswith(language.scripts)],
            }
        )
        kept |= served
    scripts = tuple(language.scripts for language in pages)
    release = {
        "version": fingerprint(kept),
        "assets": assets_folder,
        "files": [_address(name) for name in offline if not name.startswith(scripts)],
        "languages": languages,
    }
    worker = jsmin((TEMPLATES / "worker/sw.js").read_bytes())
    files = {
        "sw.js": b"const RELEASE = " + compact_json(release) + b";\n" + worker,
        "robots.txt": b"User-agent: *\nAllow: /\n",
    }
    if site.base_url:
        files["sitemap.xml"] = _sitemap(site.base_url, pages)
        files["robots.txt"] += f"Sitemap: {site.base_url}sitemap.xml\n".encode()
    return files


def _indexes(pages: Files) -> list[str]:
    return [name for name in sorted(pages) if name.endswith("index.html")]


def _route(path: str) -> str:
    """A host may redirect `folder/index.html`, and a cached redirect breaks the page."""
    return _address(path.removesuffix("index.html"))


def _address(path: str) -> str:
    """As a browser writes it, so that the worker finds what it has kept."""
    return quote(path, safe="/!$&'()*+,;=:@[]")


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
        for side in (192, 512)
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
    )


def _sitemap(base_url: str, pages: Mapping[Language, Files]) -> bytes:
    """Each page names its versions in the other languages itself."""
    entries = "".join(
        f"<url><loc>{escape(base_url + _route(language.folder + name))}</loc></url>\n"
        for language, own in pages.items()
        for name in _indexes(own)
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()
