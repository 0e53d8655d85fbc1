"""Our templates, under the operator's own. A fault in theirs is a sentence, not a traceback."""

import re
import traceback
from collections.abc import Mapping
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import (
    BytecodeCache,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
)
from jinja2.bccache import Bucket
from jinja2.loaders import split_template_path

from pipeline.reading.text import read_text
from pipeline.site import TEMPLATES, compact_json
from pipeline.site.translation.language import Language
from pipeline.support.errors import InputError

# An operator's template reaches the one that it overrides under this prefix.
ORIGINALS = "_default"
HIDDEN = re.compile(r"(^|/)[_.]")


class _CompiledOnce(BytecodeCache):
    """Every language has an environment of its own, for the same templates."""

    _codes: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._codes.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._codes[bucket.key, bucket.checksum] = bucket.code


class Templates:
    def __init__(self, overrides: Path, language: Language | None = None) -> None:
        self._theirs = overrides / "pages"
        ours = FileSystemLoader(TEMPLATES / "pages")
        theirs = FunctionLoader(self._read_theirs)
        self.environment = Environment(
            loader=ChoiceLoader([theirs, ours, PrefixLoader({ORIGINALS: ours})]),
            bytecode_cache=_CompiledOnce(),
            auto_reload=False,
            optimized=False,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            extensions=["jinja2.ext.i18n"],
        )
        self.environment.policies |= {"json.dumps_function": compact_json, "json.dumps_kwargs": {}}
        language = language or Language()
        self.environment.globals.update(language.for_templates(), language=language)

    def pages(self) -> list[str]:
        """Ours and theirs. A name with a part that starts with `_` is not a page."""
        names = FileSystemLoader([self._theirs, TEMPLATES / "pages"]).list_templates()
        return [name for name in names if name.endswith(".html") and not HIDDEN.search(name)]

    def _read_theirs(self, name: str) -> tuple[str, str, None] | None:
        path = self._theirs.joinpath(*split_template_path(name))
        return (read_text(path), str(path), None) if path.is_file() else None

    def render(self, name: str, context: Mapping[str, Any]) -> str:
        try:
            return self.environment.get_template(name).render(context)
        except Exception as error:
            if not self._theirs.is_dir() or isinstance(error, InputError):
                raise
            raise InputError(self._fault(error, name)) from None

    def _fault(self, error: Exception, page: str) -> str:
        """Placed at the last line of the operator's own that led to it."""
        places = [
            f"{frame.filename}, line {frame.lineno}"
            for frame in traceback.extract_tb(error.__traceback__)
            if Path(frame.filename).is_relative_to(self._theirs)
        ]
        cause = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
        return f"{places[-1] if places else page}: {cause}".rstrip(".") + "."
