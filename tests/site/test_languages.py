"""A site in several languages, as it is rendered."""

import html
import json
import re
import zlib
from xml.etree import ElementTree

import pytest

from tests.helpers import contents, write_file

CONFIG = """
[site]
base_url = "https://example.org/puzzles/"
languages = ["de", "en", "pt-BR"]
title = { de = "Katzenrätsel", en = "Cat puzzles" }
tagline = { en = "Think", de = "Denk nach", pt = "Pense" }
links = [
    { label = { en = "Privacy", de = "Datenschutz" }, url = "privacy/" },
    { label = "Imprint", url = { en = "imprint.txt", de = "https://example.org/impressum" } },
]
[[sudoku.series]]
name = "easy"
title = { en = "Gentle", de = "Sanft" }
weekdays = ["easy", "easy", "easy", "easy", "easy", "easy", "easy"]
"""
# Japanese writes these in Latin letters too.
NAMES = {"Purrzle", "JavaScript", "Safari", "PNG", "JPEG", "WebP", "MB", "UTC", "XY", "XYZ"}


def test_each_language_has_its_pages_and_its_operators_words(purrzle, built, tmp_path):
    write_file(built.root / "config.toml", CONFIG)
    write_file(built.overrides / "root/imprint.txt", "Us")
    code, _, err = purrzle("render")
    assert (code, err.count("Warning"), "pt-BR lacks" in err) == (0, 1, True)
    files = {
        name: text.decode("utf-8", "replace") for name, text in contents(tmp_path / "dist").items()
    }
    for folder, parts in {
        "": ['<html lang="de"', "Katzenrätsel", "Denk nach", "Sanft", '"./privacy/">Datenschutz'],
        "en/": ['lang="en"', "Cat puzzles", "Gentle", '"../en/privacy/"', '"../imprint.txt"'],
        "pt-BR/": ['<html lang="pt-BR"', "Katzenrätsel", "Pense", "Gentle", "Archive"],
    }.items():
        assert [part for part in parts if part not in files[f"{folder}index.html"]] == []
    alternates = re.findall(r'"alternate" hreflang="(.+)" href="(.+)"', files["en/trap/index.html"])
    folders = {"de": "", "en": "en/", "pt-BR": "pt-BR/", "x-default": ""}
    base = "https://example.org/puzzles/"
    assert dict(alternates) == {code: f"{base}{folder}trap/" for code, folder in folders.items()}
    listed = {entry[0].text for entry in ElementTree.fromstring(files["sitemap.xml"].encode())}
    pages = [name for name in files if name.endswith("index.html")]
    assert listed == {base + name.removesuffix("index.html") for name in pages}
    manifest = json.loads(files["en/manifest.webmanifest"])
    assert (manifest["name"], manifest["lang"], manifest["scope"]) == ("Cat puzzles", "en", "../")
    for name in pages:
        for link in re.findall(r'(?:href|src)="(?!http)([^"#?]+)', files[name]):
            assert ((tmp_path / "dist" / name).parent / link).exists(), f"{name} links to {link}"
    assert len([name for name in files if name.endswith("/data/cats/daily/0.bin")]) == 1


def test_a_japanese_site_has_no_english(purrzle, built, tmp_path):
    write_file(built.root / "config.toml", 'site.languages = ["ja"]')
    write_file(tmp_path / "boards.txt", "AAAA/BACC/BBBC/BDBB")
    purrzle("import", "cats", "boards.txt", "--pack", "club", "--title", "猫", "--author", "花")
    assert (purrzle("render").err, purrzle("booklet", "--from", "2026-10-01").code) == ("", 0)
    words = []
    for name, content in contents(tmp_path).items():
        if name.endswith(".html"):
            page = re.sub(r"<(kbd|style)>.*?</\1>", "", content.decode(), flags=re.S)
            words += re.findall(r'(?:aria-label|title|description" content)="([^"]+)', page)
            words += re.split(r"<[^>]+>", re.sub("<template>.*</template>", "", page))
        elif name.endswith(".js"):
            calls = re.findall(r'\bt(?:Parts)?\((?:\{"?\w+"?:)?"([^"]+)"', content.decode())
            words += [re.sub(r"\{\w+\}|puzz\.link", "", text) for text in calls]
        elif name.endswith("techniques.bin"):
            techniques = json.loads(zlib.decompress(content)).values()
            words += [technique[part] for technique in techniques for part in ("title", "lesson")]
    assert len(words) > 5000
    assert set(re.findall("[A-Za-z]{2,}", html.unescape(" ".join(words)))) <= NAMES


def test_a_translation_stays_text(purrzle, built, tmp_path):
    words = "</title><img src=x> \\\"' & {number} **a** `"
    catalogue = f'msgid "{{number}} left"\nmsgstr "{words}"\n'
    write_file(built.overrides / "languages/en.po", catalogue)
    assert purrzle("render").err == ""
    page = (tmp_path / "dist/cats/index.html").read_text()
    assert (
        '&lt;/title&gt;&lt;img src=x&gt; &#34;&#39; &amp; <span class="figure"></span> **a** `'
        in page
    )
    (script,) = (tmp_path / "dist").glob("assets/*/js/sudoku/keypad.js")
    assert f't("{words}",' in script.read_text()


@pytest.mark.parametrize(
    ("config", "problem"),
    [
        (
            'languages = ["en", "ar"]',
            "languages[2] is 'ar', but it is not supported yet: Arabic is",
        ),
        ('languages = ["jp"]', "languages[1] is 'jp', but it should be a language's code"),
        ('languages = ["de", "DE"]', "name each language once"),
        ("languages = []", "at least one language"),
        ('tagline = { german = "Denk" }', "site.tagline is wrong, but a table's keys should be"),
        ('links = [{ label = "A", url = { de = "javascript:1" } }]', "http or https address"),
    ],
)
def test_a_wrong_language_is_refused_before_any_work(purrzle, tmp_path, config, problem):
    write_file(tmp_path / "data/config.toml", f"[site]\n{config}")
    code, _, err = purrzle("build")
    assert (code, problem in err, (tmp_path / "data/banks").exists()) == (2, True, False)
