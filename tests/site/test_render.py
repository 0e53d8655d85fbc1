import html
import json
import re
from pathlib import PurePosixPath
from xml.etree import ElementTree

import pytest
from coloraide import Color

from pipeline.site import TEMPLATES
from pipeline.site.palette import DARK_SURFACE, LIGHT_SURFACE, legible
from tests.helpers import contents, write_file

DEPLOYABLE = {".html", ".js", ".css", ".bin", ".svg", ".png", ".txt", ".webmanifest"}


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


@pytest.mark.parametrize("out", ["mine", "mine/notes.txt", "data", ".", "data/site"])
def test_a_folder_that_purrzle_did_not_make_is_left_alone(purrzle, built, tmp_path, out):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes.txt").write_text("precious")
    (tmp_path / "mine/.nojekyll").touch()
    before = contents(tmp_path)
    assert purrzle("render", "--out", out).code == 2
    assert contents(tmp_path) == before


def write(data, name, text):
    write_file(data.root / name, text)


def test_a_pages_style_sheets_hold_an_operators_replacements(purrzle, built, tmp_path):
    write(built, "site/static/css/trap.css", "\ufeff.mine { color: red }")
    write(built, "site/static/css/tokens.css", ":root { --paper: #010203 }")
    assert purrzle("render").code == 0
    for page in (tmp_path / "dist").rglob("index.html"):
        sheets = re.findall(r'"stylesheet" href="([^"]+)"', page.read_text())
        text = "\n".join((page.parent / sheet).read_text() for sheet in sheets)
        # A copy of the tokens from an earlier release still gets the newer ones.
        assert text.index("--bold-red") < text.index("#010203") and "/*" not in text
        assert ("\n.mine { color: red }" in text) == ("trap" in page.parts)


def test_a_page_names_every_module_that_it_imports(small_build):
    page = small_build / "dist/cats/index.html"
    named = {
        (page.parent / link).resolve() for link in re.findall(r'"(\S+\.js)"', page.read_text())
    }
    imports = [
        (path, re.findall(r'(?:from|import)"(\.[^"]+)"', path.read_text())) for path in named
    ]
    imported = {(path.parent / link).resolve() for path, links in imports for link in links}
    assert {path.name for path in named - imported} == {"early.js", "journey.js"}
    assert imported < named


def test_an_operators_text_stays_text_wherever_it_is_written(purrzle, built, tmp_path):
    title, address = '</title><b>"Tom" & {{ 1 }}', "https://example.org/a&b/"
    write(built, "config.toml", f"[site]\ntitle = '{title}'\nbase_url = '{address[:-1]}'")
    assert purrzle("render").code == 0
    files = contents(tmp_path / "dist")
    for name in (name for name in files if name.endswith(".html")):
        assert b'<b>"Tom' not in files[name]
        assert title in html.unescape(files[name].decode())
    assert json.loads(files["manifest.webmanifest"])["name"] == title
    places = {entry[0].text for entry in ElementTree.fromstring(files["sitemap.xml"])}
    assert {address, f"{address}trap/daily/"} <= places
    assert b'href="/a&amp;b/"' in files["404.html"]


def test_every_page_has_its_own_title_a_description_and_a_policy(small_build):
    pages = [page.read_text() for page in (small_build / "dist").rglob("*.html")]
    assert len({re.search("<title>(.+)</title>", page)[1] for page in pages}) == len(pages)
    for page in pages:
        assert re.search(r'name="description" content="[^"]{20}', page)
        assert "default-src 'self'; img-src 'self' data:;" in page
        assert page.index('<meta charset="utf-8">') < 200
    assert not (small_build / "dist/sitemap.xml").exists()


def test_templates_styles_and_root_files_can_be_overridden(purrzle, built, tmp_path):
    block = "{% block footer %}Run by the chess club{% endblock %}"
    write(built, "site/pages/_base.html", '{% extends "_default/_base.html" %}' + block)
    write(built, "site/static/css/custom.css", "body { margin: 1px }")
    write(built, "site/root/CNAME", "example.org")
    write(built, "site/root/.well-known/security.txt", "Contact: the club")
    write(built, "site/root/.env", "private")
    (built.overrides / "pages/café.html").write_bytes("<pre>é\n\n  é</pre>".encode("cp1252"))
    write(built, "config.toml", "[site]\naccent = '#036'")
    assert purrzle("render").code == 0
    page = (tmp_path / "dist/sudoku/index.html").read_text()
    assert "Run by the chess club" in page
    styles = tmp_path / "dist" / re.search(r'href="\.\./(\S+)/custom\.css"', page)[1]
    assert (styles / "custom.css").read_text() == "body { margin: 1px }"
    assert "--accent: #003366" in next(styles.glob("tokens*.css")).read_text()
    files = contents(tmp_path / "dist")
    assert {"CNAME", ".well-known/security.txt"} <= set(files) and ".env" not in files
    assert files["café/index.html"].decode() == "<pre>é\n\n  é</pre>"


@pytest.mark.parametrize(
    "template",
    [
        '\n{% extends "_base.html" %}',
        "\n{% if %}",
        "\n{{ nonsense.at_all }}",
        '\n{% include "gone" %}',
    ],
)
def test_a_broken_override_is_named_and_changes_nothing(purrzle, built, tmp_path, template):
    write(built, "site/pages/privacy.html", template)
    before = contents(tmp_path / "dist")
    code, _, err = purrzle("render")
    assert (code, contents(tmp_path / "dist")) == (2, before)
    assert "privacy.html, line 2: " in err


def test_a_broken_booklet_template_is_named_too(purrzle, built):
    write(built, "site/pages/_print/booklet.html", "{{ nonsense }}")
    code, _, err = purrzle("booklet")
    assert (code, "booklet.html, line 1: " in err) == (2, True)


@pytest.mark.parametrize("accent", ["#ffff00", "#000000", "#ffffff", "#1d55b8"])
def test_any_accent_is_made_legible_in_both_themes(accent):
    for surface in (LIGHT_SURFACE, DARK_SURFACE):
        assert Color(legible(accent, surface)).contrast(surface) >= 4.5
        assert f"--well: {surface}" in (TEMPLATES / "static/css/tokens.css").read_text()
