from pipeline.config.settings import default_config
from pipeline.games.cats.colours import look_on_site
from pipeline.site.styles import Styles
from tests.helpers import call_js, write_file


def test_the_report_gives_each_region_the_colour_that_the_site_does(committed, tmp_path):
    write_file(
        tmp_path / "static/css/custom.css", ":root { --region-red: #c96; --calm-strength: 45% }"
    )
    palette = Styles(default_config().site, tmp_path).palette
    assert (palette["region-red"], palette["calm-strength"]) == ("#cc9966", "45%")
    banked = [*committed["cats-daily-big"].rows[:60], *committed["cats-free"].rows[::25]]
    rows = [{"board": row["board"], "colours": row.get("colours")} for row in banked]
    rows.append({"board": "AAAA/BACC/BBBC/BDBB", "colours": ["red", "sky", "teal", "lime"]})
    on_site = call_js("catsFills", {"properties": palette, "rows": rows})
    for row, fills in zip(rows, on_site, strict=True):
        look = look_on_site(row["board"], row["colours"] or [], palette)
        assert [look.fills[letter] for letter in row["board"].replace("/", "")] == fills


def test_a_picture_is_lettered_in_its_colours(tmp_path):
    palette = Styles(default_config().site, tmp_path).palette
    assert look_on_site("AB/BB", ["", "red"], palette)[1:] == ("EC/CC", "C")
    assert look_on_site("AB/BB", [], palette)[1:] == ("AB/BB", "")
