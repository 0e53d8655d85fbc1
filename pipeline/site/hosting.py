"""The files that hosts, browsers and search engines look for at the site's root."""

from xml.sax.saxutils import escape

from pipeline.config.settings import Site
from pipeline.site import TEMPLATES, Files
from pipeline.site.assets import fingerprint, trimmed
from pipeline.site.decks import compact_json

MANIFEST = "manifest.webmanifest"
PAPER = "#faf5ec"
# Only other sites ask for the first, and hosts may redirect the second.
NOT_NEEDED_OFFLINE = ("img/social.png", ".html")


def hosting_files(site: Site, pages: Files, assets: Files, assets_folder: str) -> Files:
    # A host may redirect `folder/index.html`, and a cached redirect breaks the page.
    routes = [
        name.removesuffix("index.html") for name in sorted(pages) if name.endswith("index.html")
    ]
    files = {MANIFEST: _manifest(site, assets_folder), "robots.txt": b"User-agent: *\nAllow: /\n"}
    release = {
        "version": fingerprint(pages | files),
        "assets": assets_folder,
        # The worker tells this release's pages by the assets that they name.
        "pages": [
            *(r for r in routes if assets_folder.encode() in pages[f"{r}index.html"]),
            MANIFEST,
        ],
        "files": [name for name in sorted(assets) if not name.endswith(NOT_NEEDED_OFFLINE)],
    }
    worker = trimmed((TEMPLATES / "worker/sw.js").read_bytes())
    files["sw.js"] = b"const RELEASE = " + compact_json(release) + b";\n" + worker
    if site.base_url:
        files["sitemap.xml"] = _sitemap([site.base_url + route for route in routes])
        files["robots.txt"] += f"Sitemap: {site.base_url}sitemap.xml\n".encode()
    return files


def _manifest(site: Site, assets_folder: str) -> bytes:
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
            "background_color": PAPER,
            "theme_color": PAPER,
            "icons": icons,
        }
    )


def _sitemap(addresses: list[str]) -> bytes:
    entries = "".join(f"<url><loc>{escape(address)}</loc></url>\n" for address in addresses)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()
