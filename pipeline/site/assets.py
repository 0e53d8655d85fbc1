"""The static files, and the modules that each page will ask for."""

import posixpath
import re
from hashlib import blake2b
from pathlib import Path

from pipeline.config.settings import Site
from pipeline.site import TEMPLATES, Files
from pipeline.site.accent import accent_css
from pipeline.support.errors import InputError

MEANT_FOR_HOSTS = (".well-known", ".htaccess")
IMPORT = re.compile(rb'^(?:import|export)\s(?:[^";]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
WHOLE_LINE_COMMENT = re.compile(rb"^[ \t]*(?://.*|/\*(?:[^*]|\*(?!/))*\*/)[ \t]*$", re.MULTILINE)


def static_files(site: Site, overrides: Path) -> Files:
    """The operator's own files take the place of ours, and are published untouched."""
    ours = {
        name: trimmed(content) if name.endswith((".js", ".css")) else content
        for name, content in read_folder(TEMPLATES / "static").items()
    }
    files = ours | read_folder(overrides / "static")
    if site.accent:
        files["css/tokens.css"] += b"\n" + accent_css(site.accent).encode()
    return files


def trimmed(source: bytes) -> bytes:
    """Without comment lines or indentation, which are a third of a first visit.

    That is safe only because none of our strings spans lines.
    """
    return unindented(WHOLE_LINE_COMMENT.sub(b"", source.replace(b"\r\n", b"\n")))


def unindented(text: bytes) -> bytes:
    return b"".join(line.lstrip() for line in text.splitlines(keepends=True))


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
