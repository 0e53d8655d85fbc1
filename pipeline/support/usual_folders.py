"""Where commands look, unless they are told otherwise."""

from pathlib import Path

DATA, OUT = Path("data"), Path("dist")
