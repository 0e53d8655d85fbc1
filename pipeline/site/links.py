"""The operator's links, which may lead to another site or to a page of this one."""

from collections.abc import Collection
from urllib.parse import unquote, urlsplit

from pipeline.config.site import Site
from pipeline.site import Files
from pipeline.support.console import warn


def is_within_site(url: str) -> bool:
    return not (urlsplit(url).scheme or url.startswith("/"))


def from_root(pages: Collection[str], folder: str, url: str, root: str) -> str:
    """A link to one of the `pages` stays in the language that is served from `folder`."""
    if not is_within_site(url):
        return url
    return root + (folder if _leads_to(url, pages) else "") + url


def warn_of_dead_links(site: Site, files: Files) -> None:
    """Most often, an address was typed without its https://."""
    urls = {
        (f"site.links[{number}].url", link.url): None
        for code in site.languages
        for number, link in enumerate(site.in_language(code).links, 1)
    }
    for key, url in [*urls, *((f"site.apps.{store}", url) for store, url in site.apps)]:
        if is_within_site(url) and not url.startswith("..") and not _leads_to(url, files):
            warn(f"{key} is {url!r}, which the site lacks. Another site's starts with https://.")


def _leads_to(url: str, files: Collection[str]) -> bool:
    path = unquote(urlsplit(url).path).removeprefix("./")
    return any(name in files for name in (path, f"{path}index.html", f"{path}/index.html"))
