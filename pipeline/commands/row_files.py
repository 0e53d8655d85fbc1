"""Rows in the forms that other programs read, for `export` and `boards`."""

import json
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.outputs import check_output
from pipeline.support.errors import InputError
from pipeline.support.files import write_bytes

# They all have the same keys.
Records = Sequence[Mapping[str, Any]]

# Any form that is text may go in a .txt file, or in one with no ending.
TEXT = ".txt"
ENDINGS = {".csv": "csv", ".json": "json", ".jsonl": "jsonl", ".parquet": "parquet", TEXT: "lines"}
STANDARD_OUTPUT = Path("-")
FORMULA = re.compile(r"'*[=+@-]")


def form_for(out: Path, data: DataFolder, usual: str, asked: str | None = None) -> str:
    """The ending of `out` decides, and `--format` may not contradict it."""
    ending = "" if out == STANDARD_OUTPUT else check_output(out, data, [*ENDINGS, ""])
    form = asked or ENDINGS.get(ending, usual)
    is_free = not ending or (ending == TEXT and form != "parquet")
    if not is_free and form != ENDINGS[ending]:
        raise InputError(f"--format is {form}, but --out ends in {ending}; change one of them.")
    return form


def write_out(content: str | bytes, out: Path) -> None:
    if out != STANDARD_OUTPUT:
        write_bytes(out, content.encode() if isinstance(content, str) else content)
    elif isinstance(content, str):
        sys.stdout.write(content)
    else:
        raise InputError("Parquet is not text; name a file with --out.")


def as_csv(records: Records) -> str:
    import pandas as pd

    table = pd.DataFrame(list(records), dtype=object)
    return table.map(_as_cell).to_csv(index=False, lineterminator="\n")


def _as_cell(value: Any) -> Any:
    """A list gets spaces between its items, and a setter's words never run as a formula."""
    if isinstance(value, list):
        return " ".join(map(str, value))
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value


_as_object = partial(json.dumps, default=str)


def as_parquet(records: Records) -> bytes:
    file = BytesIO()
    pq.write_table(pa.Table.from_pylist(list(records)), file)
    return file.getvalue()


FORMS: Mapping[str, Callable[[Records], str | bytes]] = {
    "csv": as_csv,
    "json": lambda records: "[\n" + ",\n".join(map(_as_object, records)) + "\n]\n",
    "jsonl": lambda records: "".join(f"{_as_object(record)}\n" for record in records),
    "parquet": as_parquet,
    "lines": lambda records: "".join(f"{record['board']}\n" for record in records),
}
