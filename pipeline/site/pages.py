"""The HTML pages. `pages/cats/daily.html` is served at `cats/daily/`; names with `_` are parts."""

from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pipeline.config import Site
from pipeline.site import TEMPLATES, Files

NOT_FOUND = "404.html"


def render_pages(site: Site, context: dict[str, Any]) -> Files:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    files: Files = {}
    for name in environment.list_templates(extensions=["html"]):
        if any(part.startswith("_") for part in name.split("/")):
            continue
        route = name.removesuffix("index.html").replace(".html", "/")
        path, root = f"{route}index.html", "../" * route.count("/") or "./"
        if name == NOT_FOUND:
            # It is shown at any address, so relative links would lead astray.
            path, root = name, urlsplit(site.base_url).path or "/"
        template = environment.get_template(name)
        files[path] = template.render(context, site=site, root=root, route=route).encode()
    return files
