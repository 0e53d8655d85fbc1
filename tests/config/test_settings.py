from datetime import date

import pytest

from pipeline.config.settings import load_config

GRID = "grid = '...... .aaaa. .aaaa. ..bb.. ..bb.. ......'\n"
MIRROR = "{size = 11, level = 'easy', style = 'mirror'},"
SERIES = f"{{name = 'x', title = 'X', weekdays = {['easy'] * 7}}}"


def test_a_key_left_out_keeps_its_default(tmp_path):
    (tmp_path / "config.toml").write_text("[site]\ntitle = 'Mine'\n[cats.daily]\nsize = 8")
    config = load_config(tmp_path)
    assert (config.site.title, config.cats.daily.size) == ("Mine", 8)
    assert (config.daily.until, config.cats.daily.weekdays[0].level) == (date(2029, 12, 31), "easy")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_config_saved_on_windows_reads_the_same(tmp_path, encoding):
    text = "[site]\r\ntitle = 'Café'\r\n[daily]\r\nuntil = '2031-01-02'\r\n"
    (tmp_path / "config.toml").write_bytes(text.encode(encoding))
    config = load_config(tmp_path)
    assert (config.site.title, config.daily.until) == ("Café", date(2031, 1, 2))


@pytest.mark.parametrize(
    ("encoding", "assumed"),
    [("utf-8", None), ("utf-8-sig", None), ("cp1251", "Windows-1252"), ("utf-16", None)],
)
def test_a_config_that_is_not_utf_8_gets_a_warning(tmp_path, capsys, encoding, assumed):
    (tmp_path / "config.toml").write_bytes("[site]\ntitle = 'Кошки'".encode(encoding))
    assert (load_config(tmp_path).site.title == "Кошки") == (encoding != "cp1251")
    err = capsys.readouterr().err
    assert f"config.toml is not UTF-8, and was read as {assumed}" in err if assumed else not err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sede = 3", "unknown key sede; the nearest is seed"),
        ("[site]\ntitel = 'x'", "unknown key site.titel; the nearest is site.title"),
        ("until = 2030-01-01", "unknown key until; the nearest is daily.until"),
        ("seed = 'seven'", "seed is 'seven', but it should be a valid integer"),
        ("seed = true", "seed is True, but"),
        ("site = 3", "site should be a table"),
        ("[site]\nbase_url = 'example.org'", "site.base_url is 'example.org', but it should be an"),
        ("[daily]\nuntil = 2020-01-01", "daily.until is 2020-01-01, but it should be from 2026"),
        ("daily.start = 2026-09-29", "daily.start is 2026-09-29, but it should be from 2026-09-30"),
        ("daily.start = 2030-01-01", "to daily.until (2029-12-31)"),
        ("site.games = []", "site.games is wrong, but it should name at least one"),
        ("site.games = ['cats', 'chess']", "site.games[2] is 'chess', but it should be one of"),
        ("site.games = ['cats', 'cats']", "name each game once"),
        *(
            (f"site.links = [{{label = 'a', url = {url}}}]", "site.links[1].url is")
            for url in (
                "'javascript:go()'",
                "' JavaScript:a'",
                '"java\\tscript:a"',
                "'//a.org'",
                "'/\\a'",
            )
        ),
        ("site.links = [{lable = 'a'}]", "the nearest is site.links.label"),
        ("site.apps.ios = 'itms://a'", "site.apps.ios is 'itms://a', but it should be an http"),
        ("site.allow = ['https://a.org/b.js']", "site.allow[1] is 'https://a.org/b.js', but"),
        ('site.allow = ["https://a.org; script-src *"]', "it should be an origin"),
        ("trap.series = [{name = '../x', title = 'x', weekdays = []}]", "trap.series[1]."),
        (f"trap.series = [{SERIES}, {SERIES}]", "two series cannot both be named x"),
        (f"trap.series = [{SERIES.replace('easy', 'expert')}]", "series[1].weekdays[1].level is"),
        *(
            (f"[[cats.pictures]]\nname = 'x'\n{picture}", message)
            for picture, message in (
                ("grid = 'ab ab'\ncolours = {}", "cats.pictures[1].grid is 'ab ab', but it should"),
                (f"{GRID}colours = {{a = 'red'}}", "should give 'b' a colour"),
                (f"{GRID}colours = {{a = 'red', b = 'red'}}", "a colour of its own"),
                (f"{GRID}colours = {{a = 'red', b = 'mauve'}}", "colours.b is 'mauve'"),
                (f"{GRID}colours = {{a = 'red', b = 'sky'}}\ndate = '02-30'", "a month and a day"),
            )
        ),
        ("cats.gallery = [{level = 'easy', pictures = ['Owl']}]", "no picture called 'Owl'"),
        (
            f"cats.daily = {{size = 5, weekdays = [{7 * MIRROR}]}}",
            "in the Daily, mirror needs a size",
        ),
        ("daily.ahead = -1", "daily.ahead is -1"),
        ("daily.ahead = '7'", "daily.ahead is '7'"),
        (f"cats.series = [{{name='a', title='a', weekdays=[{7 * MIRROR}]}}]", "size from 6 to 10"),
        ("[daily]\nuntil = 'soon'", "daily.until is 'soon', but it should be a date"),
        ("[daily]\nuntil = 2030-02-30", "until = 2030-02-30"),
        ("[cats.daily]\nsize = 13", "cats.daily.size is 13, but it should be less than or equal"),
        ("[cats.daily]\nweekdays = ['easy']", "cats.daily.weekdays is wrong, but list should"),
        ("[cats]\njourney = [{size = 4, count = 1}]", "cats.journey[1].technique is missing"),
        (
            "[cats]\njourney = [{size = 4, cuont = 1, technique = 'squeeze'}]",
            "cats.journey[1].cuont; the nearest is cats.journey.count",
        ),
        ("format_version = 2\nnew_key = 1", "format_version is 2, and this Purrzle reads up to 1"),
        ("seed = ", "is not valid TOML"),
        ("seed = " + "[" * 5000 + "]" * 5000, "is nested too deeply"),
        ("seed = " + "9" * 5000, "has a huge number"),
        ('"\\u001b[2J" = 1', "unknown key \\x1b[2J"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_config_names_key_and_cause_and_changes_nothing(purrzle, tmp_path, text, message):
    (tmp_path / "config.toml").write_text(text)
    code, out, err = purrzle("build", "--data", ".", "--out", "site")
    assert (code, out) == (2, "")
    assert message in err
    assert len(err.splitlines()) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["config.toml"]
