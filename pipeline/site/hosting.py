"""The files that hosts, browsers and search engines look for at the site's root."""

from urllib.parse import quote
from xml.sax.saxutils import escape

from rjsmin import jsmin

from pipeline.config.site import Site
from pipeline.site import TEMPLATES, Files
from pipeline.site.assets import fingerprint
from pipeline.site.decks import compact_json
from pipeline.site.palette import Palette

MANIFEST = "manifest.webmanifest"
# Only other sites ask for the first, and hosts may redirect or withhold the others.
NOT_NEEDED_OFFLINE = ("img/social.png", ".html", ".htm", ".htaccess")


def hosting_files(
    site: Site, palette: Palette, pages: Files, assets: Files, assets_folder: str, root: Files
) -> Files:
    """`root` is the operator's files, which will take the place of any of ours."""
    manifest = _manifest(site, palette, assets_folder)
    files = {MANIFEST: manifest, "robots.txt": b"User-agent: *\nAllow: /\n"}
    served = pages | files | root
    # A host may redirect `folder/index.html`, and a cached redirect breaks the page.
    routes = {name: _address(name.removesuffix("index.html")) for name in sorted(pages)}
    routes = {name: route for name, route in routes.items() if name.endswith("index.html")}
    kept = routes | {MANIFEST: MANIFEST}
    # The worker tells this release's pages by the assets that they name.
    ours = {name for name in kept if assets_folder.encode() in served[name]}
    release = {
        "version": fingerprint({name: served[name] for name in kept}),
        "assets": assets_folder,
        "pages": [route for name, route in kept.items() if name in ours],
        "plainPages": [route for name, route in kept.items() if name not in ours],
        "files": [
            _address(name) for name in sorted(assets) if not name.endswith(NOT_NEEDED_OFFLINE)
        ],
    }
    worker = jsmin((TEMPLATES / "worker/sw.js").read_bytes())
    files["sw.js"] = b"const RELEASE = " + compact_json(release) + b";\n" + worker
    if site.base_url:
        files["sitemap.xml"] = _sitemap([site.base_url + route for route in routes.values()])
        files["robots.txt"] += f"Sitemap: {site.base_url}sitemap.xml\n".encode()
    return files


def _address(path: str) -> str:
    """As a browser writes it, so that the worker finds what it has kept."""
    return quote(path, safe="/!$&'()*+,;=:@[]")


def _manifest(site: Site, palette: Palette, assets_folder: str) -> bytes:
    """It has no `id`: one of "./" would mean the origin's root, which other sites may share."""
    icons = [
        {
            "src": f"{assets_folder}img/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return compact_json(
        {
            "name": site.title,
            "short_name": site.title,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": palette["paper"],
            "theme_color": palette["browser-bar"],
            "icons": icons,
        }
    )


def _sitemap(addresses: list[str]) -> bytes:
    entries = "".join(f"<url><loc>{escape(address)}</loc></url>\n" for address in addresses)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()
