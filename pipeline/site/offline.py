"""The service worker, with the list of all that it keeps for play without a connection."""

from collections.abc import Mapping

from rjsmin import jsmin

from pipeline.site import TEMPLATES, Files, compact_json
from pipeline.site.assets import fingerprint
from pipeline.site.hosting import MANIFEST, address_of, index_pages
from pipeline.site.translation.language import Language

# Only other sites ask for the first, and hosts may redirect or withhold the others.
NOT_NEEDED_OFFLINE = ("img/social.png", ".html", ".htm", ".htaccess")


def service_worker(
    pages: Mapping[Language, Files], assets: Files, assets_folder: str, root: Files
) -> bytes:
    """`pages` include the manifests. `root` is the operator's files, which replace any of ours."""
    kept: Files = {}
    languages = []
    offline = [name for name in sorted(assets) if not name.endswith(NOT_NEEDED_OFFLINE)]
    for language, own in pages.items():
        paths = {language.folder + name: own[name] for name in [*index_pages(own), MANIFEST]}
        served = {address_of(path): root.get(path, content) for path, content in paths.items()}
        # The worker tells this release's pages by the assets that they name.
        ours = [route for route, content in served.items() if assets_folder.encode() in content]
        languages.append(
            {
                "folder": language.folder,
                "pages": ours,
                "plainPages": [route for route in served if route not in ours],
                "files": [
                    address_of(name) for name in offline if name.startswith(language.scripts)
                ],
            }
        )
        kept |= served
    scripts = tuple(language.scripts for language in pages)
    release = {
        "version": fingerprint(kept),
        "assets": assets_folder,
        "files": [address_of(name) for name in offline if not name.startswith(scripts)],
        "languages": languages,
    }
    worker: bytes = jsmin((TEMPLATES / "worker/sw.js").read_bytes())
    return f"const RELEASE = {compact_json(release)};\n".encode() + worker
