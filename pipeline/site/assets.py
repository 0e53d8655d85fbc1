"""The static files, and what the pages need to know about them."""

import posixpath
import re
from functools import cache
from hashlib import blake2b
from pathlib import Path

from rjsmin import jsmin

from pipeline.config.site import Site
from pipeline.site import TEMPLATES, Files
from pipeline.site.translation.language import Language
from pipeline.site.translation.scripts import translated
from pipeline.support.errors import InputError

MEANT_FOR_HOSTS = (".well-known", ".htaccess")
IMPORT = re.compile(rb'(?:^|[;}])(?:import|export)\s*(?:[^";()]*\bfrom\s*)?"(\.[^"]+)"', re.M)


def static_files(site: Site, languages: list[Language], theirs: Files) -> Files:
    """Ours are minified, and without the games that the site lacks. Style sheets are left to
    styles.py. Each language has a copy of the scripts.
    """
    ours = {
        name: jsmin(content) if name.endswith(".js") else content
        for name, content in read_folder(TEMPLATES / "static").items()
        if not name.endswith(".css") and not site.lacks_game(name.split("/")[1])
    }
    files = ours | theirs
    for name, content in [item for item in files.items() if item[0].startswith("js/")]:
        for language in languages:
            path = language.scripts + name.removeprefix("js/")
            files[path] = content if name in theirs else translated(content, language)
    return files


def fingerprint(files: Files) -> str:
    digest = blake2b(digest_size=5)
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()


def imported_modules(assets: Files, entry: str, *later: str) -> list[str]:
    """All that `entry` imports, at any depth. Naming them in the page saves round trips.

    `later` are those that it imports by a name that it works out.
    """
    modules = [entry, *later]
    for module in modules:
        if f"js/{module}" not in assets:
            raise InputError(f"A page needs the script static/js/{module}, which does not exist.")
        for target in _imports_in(assets[f"js/{module}"]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target.decode()))
            if path not in modules:
                modules.append(path)
    return modules[1:]


@cache
def _imports_in(script: bytes) -> list[bytes]:
    return IMPORT.findall(script)


def read_folder(folder: Path) -> Files:
    """Every file below the folder, but for the hidden ones that systems and editors leave."""
    names = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") and part not in MEANT_FOR_HOSTS for part in name.parts)
    }
