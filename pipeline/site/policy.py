"""The Content-Security-Policy, and a warning of whatever it would block in an operator's pages."""

from fnmatch import fnmatchcase
from html.parser import HTMLParser
from urllib.parse import urlsplit

from pipeline.config.site import Site
from pipeline.site import Files
from pipeline.site.pages import NOT_FOUND
from pipeline.support.console import warn

DECLARED = b'http-equiv="Content-Security-Policy"'
# By tag: what it is called, and the attribute that loads it.
LOADERS = {"script": ("script", "src"), "img": ("image", "src"), "iframe": ("frame", "src")}
RUNNABLE = ("", "module", "importmap", "text/javascript", "application/javascript")
USUAL_PORTS = {"http": ":80", "https": ":443"}


def policy_of(site: Site) -> str:
    sources = " ".join(["'self'", *site.allow])
    return f"default-src {sources}; base-uri 'none'; form-action 'none'; object-src 'none'"


def warn_of_blocked(site: Site, pages: Files) -> None:
    """Each thing once, with the first page that has it."""
    blocked: dict[str, str] = {}
    for name, page in sorted(pages.items(), key=lambda item: (item[0] == NOT_FOUND, len(item[0]))):
        finder = _BlockedFinder([*site.allow, _origin(site.base_url)])
        finder.feed(page.decode() if DECLARED in page else "")
        blocked = dict.fromkeys(finder.found, name) | blocked
    for problem, name in blocked.items():
        warn(f"in {name}, the Content-Security-Policy blocks {problem}.")


class _BlockedFinder(HTMLParser):
    def __init__(self, allowed: list[str]) -> None:
        super().__init__()
        self._allowed = [_origin(pattern) for pattern in allowed]
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: (value or "").strip() for name, value in attrs}
        if tag == "script" and given.get("type", "").lower() not in RUNNABLE:
            return
        is_sheet = tag == "link" and given.get("rel") == "stylesheet"
        kind, attribute = ("style sheet", "href") if is_sheet else LOADERS.get(tag, ("", ""))
        origin = _origin(given.get(attribute, ""))
        if origin and not any(fnmatchcase(origin, pattern) for pattern in self._allowed):
            self.found.append(f'the {kind} {given[attribute][:100]}; add "{origin}" to site.allow')
        if (tag == "script" and "src" not in given) or any(name[:2] == "on" for name in given):
            self.found.append("an inline script; move it to a file in site/root/, and link that")
        if tag == "style" or "style" in given:
            self.found.append("an inline style; move it to site/static/css/custom.css")


def _origin(url: str) -> str:
    """Empty for an address on the site itself."""
    try:
        parts = urlsplit(url.lower(), scheme="https")
    except ValueError:
        return ""
    host = parts.netloc.removesuffix(USUAL_PORTS.get(parts.scheme, ""))
    return f"{parts.scheme}://{host}" if host else ""
