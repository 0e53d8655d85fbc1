import re
from pathlib import PurePosixPath

import pytest

from tests.support import contents

DEPLOYABLE = {".html", ".js", ".css", ".json", ".svg"}


def test_dist_holds_only_what_is_deployed(purrzle, built, tmp_path):
    (tmp_path / "dist/stale.txt").write_text("left over")
    assert purrzle("render").code == 0
    files = contents(tmp_path / "dist")
    assert {"index.html", "404.html", ".nojekyll", "cats/daily/index.html"} <= set(files)
    assert {PurePosixPath(name).suffix for name in files if name != ".nojekyll"} <= DEPLOYABLE
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "dist", "output.txt"]


def test_links_are_relative_and_lead_somewhere(small_build):
    dist = small_build / "dist"
    for page in dist.rglob("index.html"):
        links = re.findall(r'(?:href|src)="([^"#?]+)', page.read_text())
        assert links
        for link in links:
            assert not link.startswith(("/", "http")) and not link.endswith("index.html")
            assert (page.parent / link).exists(), f"{page} links to {link}"


def test_no_page_has_inline_script_or_style(small_build):
    for page in (small_build / "dist").rglob("*.html"):
        assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]*src=)", page.read_text())


@pytest.mark.parametrize("out", ["mine", "mine/notes.txt", "data", "."])
def test_a_folder_that_purrzle_did_not_make_is_left_alone(purrzle, built, tmp_path, out):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes.txt").write_text("precious")
    (tmp_path / "mine/.nojekyll").touch()
    before = contents(tmp_path)
    assert purrzle("render", "--out", out).code == 2
    assert contents(tmp_path) == before
