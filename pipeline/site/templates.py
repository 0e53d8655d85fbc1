"""Our templates, under the operator's own. A fault in theirs is a sentence, not a traceback."""

import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
)

from pipeline.reading.text import read_text
from pipeline.site import TEMPLATES
from pipeline.support.errors import InputError

# An operator's template reaches the one that it overrides under this prefix.
ORIGINALS = "_default"


class _AnyEncodingLoader(FileSystemLoader):
    """Reads a template as the config is read, however an editor saved it."""

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        _, path, is_current = super().get_source(environment, template)
        return read_text(Path(path)), path, is_current


class Templates:
    def __init__(self, overrides: Path) -> None:
        self._theirs = overrides / "pages"
        ours = FileSystemLoader(TEMPLATES / "pages")
        # Latin-1 can decode anything, so finding the file never fails.
        theirs = _AnyEncodingLoader(self._theirs, encoding="latin-1")
        self.environment = Environment(
            loader=ChoiceLoader([theirs, ours, PrefixLoader({ORIGINALS: ours})]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )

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
