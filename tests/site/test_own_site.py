import json
import re
from io import BytesIO

import pytest
from PIL import Image

from pipeline.site import images
from pipeline.site.palette import read_palette
from tests.helpers import contents, edit_config, write_file

NAMES = {"cats": r"cat sudoku|journey|cats/|cat help", "sudoku": r"(?<!cat )sudoku", "trap": "trap"}
RED_SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="2cm" height="1cm" viewBox="0 0 4 2"><circle cx="2" cy="1" r="1" fill="red"/></svg>'  # noqa: E501


def set_site(data, lines):
    edit_config(data, "[daily]", f"[site]\n{lines}\n[daily]")


def image(folder, name):
    (path,) = (folder / "dist").glob(f"assets/*/img/{name}")
    return Image.open(BytesIO(path.read_bytes())).convert("RGB")


@pytest.mark.parametrize("game", NAMES)
def test_a_one_game_site_has_nothing_of_the_others_and_leaves_their_banks(
    purrzle, built, tmp_path, small_build, game
):
    others = [name for name in NAMES if name != game]
    set_site(built, f"games = ['{game}']")
    (built.banks / f"{others[0]}-free.parquet").unlink()
    (built.banks / f"{others[1]}-free.parquet").write_text("damaged")
    before = contents(built.banks)
    code, out, _ = purrzle("build")
    assert (code, contents(built.banks), others[0] in out) == (0, before, False)
    for name, content in contents(tmp_path / "dist").items():
        text = content.decode() if name.endswith((".html", "sw.js", "manifest")) else ""
        assert not re.search("|".join(map(NAMES.get, others)), f"{name} {text}", re.I), name
        for link in re.findall(r'href="([^"#?]+)', text if name.endswith("index.html") else ""):
            assert (tmp_path / "dist" / name).parent.joinpath(link).exists(), (name, link)
    assert image(tmp_path, "social.png") != image(small_build, "social.png")


def test_one_logo_makes_every_image_but_those_that_are_set_singly(purrzle, built, tmp_path):
    write_file(built.overrides / "Logo.SVG", RED_SQUARE)
    write_file(built.overrides / "static/img/icon-192.png", "mine")
    assert purrzle("render").code == 0
    for name, size, middle in (
        ("logo.png", (192, 96), (96, 48)),
        ("icon-512.png", (512, 512), (256, 256)),
        ("social.png", (1200, 630), (600, 225)),
    ):
        made = image(tmp_path, name)
        assert (made.size, made.getpixel(middle)) == (size, (255, 0, 0))
    (folder,) = (tmp_path / "dist").glob("assets/*/img")
    assert (folder / "icon-192.png").read_text() == "mine"
    assert "data:image/png" in (folder / "icon.svg").read_text()


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["logo.svg"], "logo.svg cannot be read as a picture"),
        (["logo.pdf"], "should be a PNG, SVG, JPEG or WebP"),
        (["logo.png", "logo.svg"], "both logos"),
    ],
)
def test_a_bad_logo_is_named_and_changes_nothing(purrzle, built, tmp_path, names, message):
    for name in names:
        write_file(built.overrides / name, "<not a picture")
    before = contents(tmp_path)
    code, _, err = purrzle("build")
    assert (code, message in err, contents(tmp_path)) == (2, True, before)


def test_the_social_image_carries_the_title_or_the_build_says_why_not(
    purrzle, built, tmp_path, small_build, monkeypatch
):
    set_site(built, "title = 'Кошки & <co>'")
    assert purrzle("render").err == ""
    foot = (0, 400, 1200, 630)
    assert image(tmp_path, "social.png").crop(foot) != image(small_build, "social.png").crop(foot)
    draw = images.svg_to_bytes
    monkeypatch.setattr(
        images, "svg_to_bytes", lambda svg, **how: draw(svg, **how | {"skip_system_fonts": True})
    )
    edit_config(built, "Кошки", "猫")
    assert "no font for site.title" in purrzle("render").err


@pytest.mark.parametrize(
    ("styles", "bar", "paper"),
    [("", "#003366", "#faf5ec"), (":root { --paper: rgb(1 2 3) }", "#010203", "#010203")],
)
def test_the_manifest_bar_and_icons_follow_the_colours(
    purrzle, built, tmp_path, styles, bar, paper
):
    set_site(built, "accent = '#036'")
    write_file(built.overrides / "static/css/custom.css", styles)
    assert purrzle("render").code == 0
    manifest = json.loads((tmp_path / "dist/manifest.webmanifest").read_text())
    assert (manifest["theme_color"], manifest["background_color"]) == (bar, paper)
    assert f'"theme-color" content="{bar}"' in (tmp_path / "dist/index.html").read_text()
    assert image(tmp_path, "icon-192.png").getpixel((0, 0)) == (0, 0x33, 0x66)


def test_a_palette_takes_the_last_colour_of_the_light_theme_that_it_can_work_out():
    sheet = """:root { --paper: red; --browser-bar: var(--paper); --c: var(--c); --d: #123 }
    html, p { /* --d: black; */ --paper: hsl(240 100% 50%); --d: color-mix(in srgb, red, blue) }
    :root[data-theme="dark"], body p { --d: white } @media print { :root { --d: white } }"""
    assert read_palette(sheet) == {"paper": "#0000ff", "browser-bar": "#0000ff", "d": "#112233"}
    assert read_palette(":root { --paper: oklch(100% 0 0) /* white */ }")["paper"] == "#ffffff"


def test_the_build_warns_once_of_each_thing_that_the_policy_would_block(purrzle, built):
    set_site(built, "allow = ['https://*.fine.example/']\nlinks = [{label='a', url='example.org'}]")
    head = """<script src="https://a.fine.example:443/a.js"></script><script src="own.js"></script>
    <script type="application/ld+json">{}</script>
    <script async src="//ads.example/b.js"></script><script>count()</script>"""
    extends = '{% extends "_default/_base.html" %}{% block head %}'
    write_file(built.overrides / "pages/_base.html", extends + head + "{% endblock %}")
    code, _, err = purrzle("render")
    foreign, inline, link = err.splitlines()
    assert code == 0
    assert 'script //ads.example/b.js; add "https://ads.example" to site.allow' in foreign
    assert "an inline script" in inline
    assert "site.links[1].url is 'example.org', which the site lacks" in link


def test_a_site_without_a_policy_has_none_and_does_not_promise_privacy(purrzle, built, tmp_path):
    set_site(built, "csp = false")
    page = '{% extends "_default/_base.html" %}{% block head %}<script>a()</script>{% endblock %}'
    write_file(built.overrides / "pages/_base.html", page)
    assert purrzle("render").err == ""
    files = contents(tmp_path / "dist")
    assert [name for name in files if b"Content-Security-Policy" in files[name]] == []
    assert b"adverts, from other sites" in files["privacy/index.html"]
    assert b"trackers" not in files["privacy/index.html"]


@pytest.mark.parametrize(
    "setting",
    [
        "site.title = {}",
        "site.title.de = {}",
        "site.tagline = {}",
        'site.links = [{{ label = {}, url = "about/" }}]',
    ],
)
def test_a_control_code_in_the_sites_words_is_refused(purrzle, tmp_path, setting):
    write_file(tmp_path / "data/config.toml", setting.format(r'"Owl\u001b[2J"'))
    code, _, err = purrzle("build")
    assert (code, "no control codes" in err, "\x1b" in err) == (2, True, False)


def test_nothing_shows_of_what_is_unset(small_build):
    pages = "".join(page.read_text() for page in (small_build / "dist").rglob("*.html"))
    assert not re.search(r'App Store|an app|class="links"|packs/|class="logo"', pages)


def test_a_wordmark_stands_in_for_the_title(purrzle, built, tmp_path):
    write_file(built.overrides / "logo.svg", RED_SQUARE.replace("2cm", "4cm"))
    assert purrzle("render").err == ""
    assert '<span class="unseen">Purrzle</span>' in (tmp_path / "dist/index.html").read_text()
    assert 'class="logo"' not in (tmp_path / "dist/cats/index.html").read_text()
    assert len(image(tmp_path, "social.png").crop((0, 480, 1200, 630)).getcolors()) == 1


def test_a_symbol_with_no_font_is_noticed_like_a_letter():
    assert images.can_be_lettered("Ü – é")
    assert not images.can_be_lettered("a \U0001fb93\U0001d9ff")


def test_the_way_to_preview_names_the_folders_that_were_used(purrzle, built, tmp_path):
    built.root.rename(tmp_path / "my site")
    assert "`make serve 'DATA=my site'`" in purrzle("build", "--data", "my site").out
    assert "`purrzle serve --out www`" in purrzle("build", "--data", "my site", "--out", "www").out
