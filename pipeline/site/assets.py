"""The static files, and the modules that each page will ask for."""

import posixpath
import re
from pathlib import Path

from pipeline.site import Files

IMPORT = re.compile(rb'^(?:import|export)\s(?:[^";]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


def read_folder(folder: Path) -> Files:
    """Every file below the folder, but for the hidden ones that systems and editors leave."""
    names = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") for part in name.parts)
    }


def imported_modules(assets: Files, entry: str) -> list[str]:
    """All that `entry` imports, at any depth. Naming them in the page saves round trips."""
    modules = [entry]
    for module in modules:
        for target in IMPORT.findall(assets[module]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target.decode()))
            if path not in modules:
                modules.append(path)
    return modules[1:]
