"""The HTML pages. `pages/cats/daily.html` is served at `cats/daily/`; names with `_` are parts."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pipeline.config.settings import Site
from pipeline.site import Files
from pipeline.site.lessons import Lesson
from pipeline.site.templates import Templates

NOT_FOUND = "404.html"
ICON = re.compile(r'<symbol id="(icon-[a-z]+)".*?</symbol>\n')


def render_pages(
    site: Site, overrides: Path, lessons: list[Lesson], context: dict[str, Any]
) -> Files:
    templates = Templates(overrides)
    templates.environment.globals.update(context, site=site, lessons=lessons)
    files: Files = {}
    for name, route, extra in _pages(templates, lessons):
        path, root = f"{route}index.html", "../" * route.count("/") or "./"
        if name == NOT_FOUND:
            # It is shown at any address, so relative links would lead astray.
            path, root = name, urlsplit(site.base_url).path or "/"
        text = templates.render(name, extra | {"root": root, "route": route})
        page = _without_unused_icons(text).encode()
        files[path] = page if b"<pre" in page else _unindented(page)
    return files


def _pages(
    templates: Templates, lessons: list[Lesson]
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each page's template, its route and what else it is told."""
    for name in templates.pages():
        yield name, re.sub(r"(^|(?<=/))index\.html$", "", name).replace(".html", "/"), {}
    for lesson in lessons:
        yield "learn/_technique.html", f"learn/{lesson.game}/{lesson.name}/", {"lesson": lesson}


def _unindented(page: bytes) -> bytes:
    return b"".join(line.lstrip() for line in page.splitlines(keepends=True))


def _without_unused_icons(page: str) -> str:
    """Scripts draw cats and crosses but no icons, so the page's own text shows which it needs."""
    return ICON.sub(lambda icon: icon[0] if f'"#{icon[1]}"' in page else "", page)
