"""The HTML pages. `pages/cats/daily.html` is served at `cats/daily/`; names with `_` are parts."""

import re
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
)

from pipeline.config import Site
from pipeline.errors import InputError
from pipeline.site import TEMPLATES, Files
from pipeline.site.assets import unindented
from pipeline.site.lessons import Lesson

NOT_FOUND = "404.html"
# An operator's template reaches the one that it overrides under this prefix.
ORIGINALS = "_default"
ICON = re.compile(r'<symbol id="(icon-[a-z]+)".*?</symbol>\n')


def render_pages(
    site: Site, overrides: Path, lessons: list[Lesson], context: dict[str, Any]
) -> Files:
    environment = page_environment(overrides)
    environment.globals.update(context, site=site, lessons=lessons)
    files: Files = {}
    for name, route, extra in _pages(environment, lessons):
        path, root = f"{route}index.html", "../" * route.count("/") or "./"
        if name == NOT_FOUND:
            # It is shown at any address, so relative links would lead astray.
            path, root = name, urlsplit(site.base_url).path or "/"
        try:
            page = environment.get_template(name).render(extra, root=root, route=route)
        except Exception as error:
            if not (overrides / "pages").is_dir() or isinstance(error, InputError):
                raise
            raise InputError(_template_fault(error, name)) from None
        files[path] = unindented(_without_unused_icons(page).encode())
    return files


def page_environment(overrides: Path) -> Environment:
    ours = FileSystemLoader(TEMPLATES / "pages")
    theirs = FileSystemLoader(overrides / "pages", encoding="utf-8-sig")
    return Environment(
        loader=ChoiceLoader([theirs, ours, PrefixLoader({ORIGINALS: ours})]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _pages(
    environment: Environment, lessons: list[Lesson]
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each page's template, its route and what else it is told."""
    for name in environment.list_templates(extensions=["html"]):
        if not any(part.startswith(("_", ".")) for part in name.split("/")):
            yield name, re.sub(r"(^|(?<=/))index\.html$", "", name).replace(".html", "/"), {}
    for lesson in lessons:
        yield "learn/_technique.html", f"learn/{lesson.game}/{lesson.name}/", {"lesson": lesson}


def _without_unused_icons(page: str) -> str:
    """Scripts draw cats and crosses but no icons, so the page's own text shows which it needs."""
    return ICON.sub(lambda icon: icon[0] if f'"#{icon[1]}"' in page else "", page)


def _template_fault(error: Exception, page: str) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    places = [
        f"{f.filename}, line {f.lineno}" for f in frames if f.filename.endswith((".html", ".svg"))
    ]
    cause = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
    return f"{places[-1] if places else page}: {cause}".rstrip(".") + "."
