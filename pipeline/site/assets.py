"""The static files: ours, minified, under the operator's own."""

import posixpath
import re
from hashlib import blake2b
from pathlib import Path

from rjsmin import jsmin

from pipeline.site import TEMPLATES, Files
from pipeline.support.errors import InputError

MEANT_FOR_HOSTS = (".well-known", ".htaccess")
IMPORT = re.compile(rb'(?:^|[;}])(?:import|export)\s*(?:[^";()]*\bfrom\s*)?"(\.[^"]+)"', re.M)


def static_files(overrides: Path) -> Files:
    """Our style sheets are left to styles.py. The operator's files are published untouched."""
    ours = {
        name: jsmin(content) if name.endswith(".js") else content
        for name, content in read_folder(TEMPLATES / "static").items()
        if not name.endswith(".css")
    }
    return ours | read_folder(overrides / "static")


def fingerprint(files: Files) -> str:
    digest = blake2b(digest_size=5)
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()


def imported_modules(assets: Files, entry: str) -> list[str]:
    """All that `entry` imports, at any depth. Naming them in the page saves round trips."""
    modules = [entry]
    for module in modules:
        if module not in assets:
            raise InputError(f"A page needs the script static/{module}, which does not exist.")
        for target in IMPORT.findall(assets[module]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target.decode()))
            if path not in modules:
                modules.append(path)
    return modules[1:]


def read_folder(folder: Path) -> Files:
    """Every file below the folder, but for the hidden ones that systems and editors leave."""
    names = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") and part not in MEANT_FOR_HOSTS for part in name.parts)
    }
