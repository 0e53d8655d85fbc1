"""Finds a Chromium for the tests and benchmarks. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from pipeline.commands.serve import SiteHandler, SiteServer

# The same engine without its windows, which halves the time that the tests take.
PACKAGES = ("chromium-headless-shell", "chromium")
COMMANDS = (*PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable")
# Left alone, Chromium calls home at every start.
FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def installed_chromium() -> str | None:
    found = [os.environ.get("PURRZLE_BROWSER"), *map(shutil.which, COMMANDS)]
    return next(filter(None, found), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """The system's Chromium, or else Playwright's own. With neither, this raises."""
    with sync_playwright() as playwright:
        path = installed_chromium()
        with playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags]) as browser:
            yield browser


@contextmanager
def served(folder: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[str]:
    """The address of `folder`, served on a free port of this machine."""
    with SiteServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def install() -> None:
    if installed_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        for package in PACKAGES:
            subprocess.run(["apt-get", "install", "-y", "-qq", package], check=False)
            if installed_chromium():
                return
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(download, check=False).returncode:
        sys.exit("The tests need Chromium: install it, or set PURRZLE_BROWSER to its path.")


if __name__ == "__main__":
    install()
