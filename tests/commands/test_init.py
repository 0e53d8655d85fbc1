from datetime import date

from pipeline.config.settings import load_config
from tests.helpers import contents, write_file


def test_each_new_site_has_its_own_seed_and_begins_today(purrzle, tmp_path):
    today = date.today()
    assert [purrzle("init", name).code for name in ("one", "my sites/two")] == [0, 0]
    one, two = load_config(tmp_path / "one"), load_config(tmp_path / "my sites/two")
    assert one.seed != two.seed
    assert today <= one.daily.start <= date.today() < one.daily.until


def test_every_commented_line_of_its_config_works(purrzle, tmp_path):
    purrzle("init", ".")
    lines = (tmp_path / "config.toml").read_text().splitlines()
    is_setting = [" = " in line or "[[" in line for line in lines]
    text = "\n".join(
        line.removeprefix("# ") if on else line for line, on in zip(lines, is_setting, strict=True)
    )
    write_file(tmp_path / "config.toml", text)
    config = load_config(tmp_path)
    assert (config.site.title, config.series("trap")[1].title) == ("Our puzzles", "Hard")


def test_a_site_that_exists_is_left_alone(purrzle, built, tmp_path):
    before = contents(tmp_path)
    assert [purrzle("init", name).code for name in ("data", "output.txt")] == [2, 2]
    assert contents(tmp_path) == before
