"""The shipped catalogues, and an operator's own."""

import re

import pytest

from pipeline.config.settings import load_config
from pipeline.site import TEMPLATES
from pipeline.site.translation.catalogue_file import read_catalogue
from pipeline.site.translation.catalogues import (
    catalogues_in,
    key_of,
    load_languages,
    translation_of,
)
from pipeline.site.translation.language import MARKS
from pipeline.site.translation.messages import our_messages
from pipeline.site.translation.scripts import CALL, translated
from pipeline.support.errors import InputError
from tests.helpers import write_file

BOARDS = ("{count} board", "{count} boards")
PLURAL = 'msgid "{count} board"\nmsgid_plural "{count} boards"\n'


@pytest.mark.parametrize("code", ["de", "es", "ja"])
def test_a_shipped_catalogue_has_every_message_and_no_other(code):
    catalogue = read_catalogue(catalogues_in(TEMPLATES)[code], code)
    done = [one for one in catalogue if one.id and translation_of(one, catalogue, code)]
    wanted = {key_of(message) for message in our_messages() if message.id}
    assert set(map(key_of, done)) == wanted, "Run `make catalogues`, and translate the rest."
    for message in done:
        for mark in MARKS.values():
            assert bool(mark.search(str(message.id))) == bool(mark.search(str(message.string)))


def test_every_message_of_a_script_is_a_literal_that_can_be_collected():
    for path in (TEMPLATES / "static/js").rglob("*.js"):
        script = path.read_text()
        assert len(re.findall(r"\bt(?:Parts)?\(", script)) == len(CALL.findall(script)), path


@pytest.fixture
def load(tmp_path):
    """The last of these languages, given the operator's catalogues."""

    def load_with(*codes, **catalogues):
        write_file(tmp_path / "config.toml", f"site.languages = {list(codes)}")
        for code, text in catalogues.items():
            write_file(tmp_path / f"site/languages/{code}.po", text)
        return load_languages(load_config(tmp_path), tmp_path / "site")[-1]

    return load_with


def entry(english, translation):
    return f'msgid "{english}"\nmsgstr "{translation}"\n'


def test_the_most_particular_catalogue_wins_and_english_comes_last(load, capsys):
    english = entry("Archive", "Past days") + entry("Hint", "Nudge")
    swiss = load("de_ch", de=entry("Hint", "Wink"), de_CH=entry("Close", "Schliessen"), en=english)
    words = [swiss.gettext(text) for text in ("Close", "Hint", "Archive")]
    assert (swiss.code, words, capsys.readouterr().err) == (
        "de-CH",
        ["Schliessen", "Wink", "Archiv"],
        "",
    )


@pytest.mark.parametrize(
    ("code", "other", "is_used"),
    [
        ("zh-TW", "zh", False),
        ("zh-HK", "zh", False),
        ("zh-Hant", "zh", False),
        ("sr-Latn", "sr", False),
        ("zh-TW", "zh-Hant", True),
        ("zh-CN", "zh", True),
    ],
)
def test_a_language_falls_back_only_within_its_script(load, code, other, is_used):
    language = load(code, **{other: entry("Hint", "?")})
    assert language.gettext("Hint") == ("?" if is_used else "Hint")


def test_missing_messages_are_english_and_counted(load, capsys):
    french = load("fr", fr=entry("Hint", "Indice") + entry("Close", ""), en=entry("Close", "Shut"))
    assert [french.gettext(text) for text in ("Hint", "Close", "Undo")] == [
        "Indice",
        "Shut",
        "Undo",
    ]
    lacking, total = re.search(
        r"fr lacks (\d+) of (\d+) messages", capsys.readouterr().err.replace(",", "")
    ).groups()
    assert int(lacking) == int(total) - 1 > 900


def test_an_untranslated_plural_keeps_to_english_rules(load):
    script = translated(b't({ one: "{count} board", other: "{count} boards" }, blanks)', load("zh"))
    assert script == b't({"1":"{count} board","other":"{count} boards"}, blanks)'


def test_a_year_has_no_separator(load):
    assert load("en").gettext("{year}: {count}", year=2027, count=10_000) == "2027: 10,000"


def test_plural_forms_become_the_categories_of_intl(load):
    forms = "".join(f'msgstr[{form}] "{{count}} {word}"\n' for form, word in enumerate("abc"))
    polish = load("pl", pl=PLURAL + forms)
    expected = {"one": "{count} a", "few": "{count} b", "many": "{count} c", "other": "{count} c"}
    assert polish.translations[None, BOARDS] == expected
    ngettext = polish.for_templates()["ngettext"]
    assert [ngettext(*BOARDS, count) for count in (1, 22, 12_345)] == [
        "1 a",
        "22 b",
        "12\u00a0345 c",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (entry("Level {number}", "Niveau {nombre}"), "line 4: the translation has {nombre}"),
        (entry("Level {number}", "Niveau %s"), "line 4: the translation lacks {number}"),
        (entry("Level {number}", "Niveau {number}}"), "line 4: the translation has }"),
        (entry("Hint", "Indice {count}"), "line 4: the translation has {count}"),
        (
            PLURAL + 'msgstr[0] "un"\nmsgstr[1] "{n}"\nmsgstr[2] "x"',
            "line 5: the translation has {n}",
        ),
        ('msgid "Hint"\nmsgstr "Indice', "line 4: it should be such as msgstr"),
        ('msgid "Hint"\nmsgstr “Indice”', "line 4: it should be such as msgstr"),
        (entry("Hint", 'Un "indice"'), "line 4: it should be such as msgstr"),
        (entry("Hint", "Indice") + 'msgstr "Aide"', "line 5: one msgstr follows another"),
        (entry("Hint", "") + entry("Hint", "Indice"), "line 5: this message is on line 3 too"),
        ('msgid "Hint"', "line 3: missing msgstr"),
        ('#~ msgstr "Aide"\n' + entry("Hint", "Indice"), "line 3: a msgstr needs a msgid"),
        ('msgstr "Indice"', "line 3: a msgstr needs a msgid before it"),
        ('msgctxt "picture"\nmsgstr "Chat"', "line 4: a msgstr needs a msgid before it"),
        (entry("", "Plural-Forms: nplurals=2; plural=n;"), "its header is wrong"),
        (entry("", "Plural-Forms: nplurals=2; plural=open();"), "its header is wrong"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(load, text, problem):
    with pytest.raises(InputError, match=r"fr\.po[,:] " + re.escape(problem)):
        load("fr", fr=f"# Ours\n\n{text}")


@pytest.mark.parametrize(
    ("catalogues", "warning"),
    [
        ({"en": entry("See today's puzzles", "Go")}, "The nearest is: See today’s puzzles"),
        ({"en": "#, fuzzy\n" + entry("Hint", "Nudge")}, 'line 3 is not used: it is marked "fuzzy"'),
        ({"en": PLURAL + 'msgstr[0] "one"'}, "it needs 2 forms, and one is empty"),
        ({"fr": entry("Hint", "Indice")}, "fr.po is not used, because site.languages lacks fr"),
    ],
)
def test_a_translation_that_is_not_used_is_reported(load, capsys, catalogues, warning):
    assert load("en", **catalogues).translations == {}
    assert warning in capsys.readouterr().err


def polish(charset="UTF-8", date="2030-01-31 09:00+0100"):
    header = rf"Last-Translator: Ł\nPO-Revision-Date: {date}\nContent-Type: a/b; charset={charset}"
    return f"#----\n{entry('', header)}\n# Żart\n{entry('Hint', 'Zażółć gęślą')}"


@pytest.fixture
def translate(purrzle, tmp_path):
    """The outcome of `translate pl` on this catalogue, and the catalogue afterwards."""

    def run(content):
        path = write_file(tmp_path / "data/site/languages/pl.po", "")
        path.write_bytes(content)
        return purrzle("translate", "pl"), path.read_bytes()

    return run


@pytest.mark.parametrize(
    "content",
    [
        polish("ISO-8859-2").encode("iso-8859-2"),
        polish("CHARSET").replace("\n", "\r\n").encode("utf-8-sig"),
        polish(date="2030-01-31 09:00:59+0100").encode(),
        polish(date="2030-01-31T09:00:59+01:00").encode(),
    ],
    ids=["charset", "windows", "seconds", "iso-date"],
)
def test_translate_keeps_the_words_of_a_catalogue_as_other_tools_save_it(translate, content):
    text = translate(content)[1].decode()
    for kept in (entry("Hint", "Zażółć gęślą"), "# Żart", ": Ł", "09:00+0100", "charset=utf-8"):
        assert kept in text


@pytest.mark.parametrize(
    ("charset", "encoding", "cause"),
    [
        ("UTF-8", "cp1250", "cannot be read as UTF-8"),
        ("UTF-8", "utf-16", "cannot be read as UTF-8"),
        ("Polish", "utf-8", "unknown encoding"),
        ("ISO-8859-2", "utf-8", "is UTF-8, but its header says ISO-8859-2"),
    ],
)
def test_a_catalogue_that_belies_its_charset_is_left_alone(translate, charset, encoding, cause):
    content = polish(charset).encode(encoding)
    outcome, after = translate(content)
    assert (outcome.code, cause in outcome.err, after) == (2, True, content)


def test_an_entry_that_was_set_aside_stays_fuzzy(translate):
    old = '# Unsure\n#, fuzzy\n#~| msgid "Tip"\n#~ msgid "{}"\n#~ msgstr "Rada"\n\n'
    _, once = translate((old.format("Hint") + old.format("Gone")).encode())
    text = translate(once)[1].decode()
    assert "#, fuzzy\n" + entry("Hint", "Rada") in text
    assert '#, fuzzy\n#~ msgid "Gone"' in text
    assert text.count("# Unsure") == 2


def test_translate_writes_a_file_to_start_from_and_keeps_its_edits(purrzle, tmp_path):
    write_file(tmp_path / "data/site/pages/about.html", '{{ _("Who we are") }}')
    assert "of which 1 are empty" in purrzle("translate", "DE").out
    path = tmp_path / "data/site/languages/de.po"
    edited = path.read_text().replace(entry("Who we are", ""), entry("Who we are", "Über uns"))
    path.write_text(edited.replace(entry("Archive", "Archiv"), entry("Archive", "Früher")))
    write_file(tmp_path / "data/site/pages/about.html", '{{ _("Our club") }}')
    assert [purrzle("translate", "de").code for _ in range(2)] == [0, 0]
    for kept in (entry("Archive", "Früher"), entry("Our club", ""), '#~ msgstr "Über uns"'):
        assert kept in path.read_text()
    write_file(tmp_path / "data/site/pages/about.html", '{{ _("Who we are") }}')
    purrzle("translate", "de")
    assert entry("Who we are", "Über uns") in path.read_text()
    # A region's file starts empty, or it would hide the edits.
    purrzle("translate", "de-CH")
    assert entry("Archive", "") in path.with_stem("de-CH").read_text()


@pytest.mark.parametrize(
    ("page", "problem"),
    [
        ("\n{% if %}", "about.html, line 2: "),
        ('{{ ngettext("Hint", "Hints", 2) }}', "clashes with"),
    ],
)
def test_translate_stops_at_a_page_whose_messages_it_cannot_take(purrzle, tmp_path, page, problem):
    write_file(tmp_path / "data/site/pages/about.html", page)
    code, _, err = purrzle("translate", "de")
    assert (code, problem in err, (tmp_path / "data/site/languages").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("code", "cause"), [("he", "right to left"), ("deu", "code is de"), ("../x", "code, such as")]
)
def test_translate_refuses_what_no_site_can_have(purrzle, empty, tmp_path, code, cause):
    status, _, err = purrzle("translate", code)
    assert (status, cause in err, list(tmp_path.glob("data/*"))) == (2, True, [])
