"""The operator's links, which may lead to another site or to a page of this one."""

from urllib.parse import unquote, urlsplit

from pipeline.config.site import Site
from pipeline.site import Files
from pipeline.support.console import warn


def is_within_site(url: str) -> bool:
    return not (urlsplit(url).scheme or url.startswith("/"))


def from_root(url: str, root: str) -> str:
    return root + url if is_within_site(url) else url


def warn_of_dead_links(site: Site, files: Files) -> None:
    """Most often, an address was typed without its https://."""
    urls = {f"site.links[{number}].url": link.url for number, link in enumerate(site.links, 1)}
    urls |= {f"site.apps.{store}": url for store, url in site.apps}
    for key, url in urls.items():
        path = unquote(urlsplit(url).path).removeprefix("./")
        targets = (path, f"{path}index.html", f"{path}/index.html")
        if is_within_site(url) and not path.startswith("..") and files.keys().isdisjoint(targets):
            warn(f"{key} is {url!r}, which the site lacks. Another site's starts with https://.")
