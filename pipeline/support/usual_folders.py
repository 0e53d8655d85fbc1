"""Where commands look unless they are told otherwise, and commands that tell them."""

import re
import shlex
from pathlib import Path

DATA, OUT = Path("data"), Path("dist")


def command_line(*words: object, data: Path, out: Path = OUT) -> str:
    """For a shell. `data` has no default, since advice without it would act on another site."""
    folders = {"--data": (data, DATA), "--out": (out, OUT)}
    flags = [
        part for flag, (used, usual) in folders.items() if used != usual for part in (flag, used)
    ]
    return shlex.join(map(str, ["purrzle", *words, *flags]))


def or_with_make(command: str, *target: str, data: Path) -> str:
    """Both ways, quoted for a message. Make would misread a name with a dollar or a quote in it."""
    make = shlex.join(["make", *target, *([f"DATA={data}"] if data != DATA else [])])
    return f"`{make}` or `{command}`" if re.fullmatch(r"[\w ./-]+", str(data)) else f"`{command}`"
