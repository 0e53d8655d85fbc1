import feedparser
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from tests.helpers import edit_config, write_file

ADDRESS = "https://example.org/p/"
SETTINGS = f"""site.base_url = '{ADDRESS}'
site.title = 'Tom & <Co>'
site.games = ['cats']
site.languages = ['en', 'de']
[daily]
start = 2026-10-05
ahead = 3"""


def test_a_feed_has_the_days_that_have_begun_with_their_pictures(purrzle, built, clock, tmp_path):
    edit_config(built, "[daily]", SETTINGS)
    clock("2026-10-01 09:00")
    write_file(tmp_path / "b.txt", "AAAA/BACC/BBBC/BDBB")
    credit = ("--title", "<b>Mine</b>", "--author", "A & B")
    assert purrzle("import", "cats", "b.txt", "--date", "2026-10-06", *credit).code == 0
    clock("2026-10-07 09:59")
    assert purrzle("render").code == 0
    dist = tmp_path / "dist"
    page = BeautifulSoup((dist / "cats/daily/index.html").read_text(), "html.parser")
    feed = feedparser.parse(dist / "cats/daily" / page.find(type="application/atom+xml")["href"])
    assert (feed.bozo, feed.version) == (False, "atom10")
    assert feed.feed.title == "Tom & <Co> · Cat Sudoku · Daily"
    days = ["2026-10-07", "2026-10-06", "2026-10-05"]
    assert [one.link for one in feed.entries] == [f"{ADDRESS}cats/daily/?date={d}" for d in days]
    assert sorted(path.stem for path in dist.glob("cats/daily/*.png")) == days[::-1]
    special = BeautifulSoup(feed.entries[1].summary, "html.parser")
    assert "<b>Mine</b> · by A & B" in special.text and not special.b
    picture = Image.open(dist / special.img["src"].removeprefix(ADDRESS)).convert("L")
    # No square has a cat on it.
    assert min(picture.resize((4, 4), Image.Resampling.NEAREST).tobytes()) > 128
    german = feedparser.parse(dist / "de/cats/daily/big/feed.xml")
    assert german.entries[0].title.startswith("Katzen-Sudoku")
    assert german.entries[0].link.startswith(f"{ADDRESS}de/cats/daily/big/")
    assert ".png" not in (dist / "sw.js").read_text().replace("icon-192.png", "").replace(
        "icon-512.png", ""
    )


@pytest.mark.parametrize(
    ("now", "ahead", "newest", "count"),
    [
        ("2026-10-07 10:00", 3, "2026-10-08", 4),
        ("2026-10-07 10:00", 0, "2026-10-07", 3),
        ("2026-12-01 09:00", 3, "2026-12-01", 30),
        ("2026-10-02 09:00", 3, None, 0),
    ],
)
@pytest.mark.sweep
def test_a_feed_follows_the_clock(purrzle, built, clock, tmp_path, now, ahead, newest, count):
    edit_config(built, "[daily]", SETTINGS.replace("ahead = 3", f"ahead = {ahead}"))
    clock(now)
    assert purrzle("render").code == 0
    days = [
        one.link[-10:] for one in feedparser.parse(tmp_path / "dist/cats/daily/feed.xml").entries
    ]
    assert (max(days, default=None), len(days)) == (newest, count)


def test_a_site_that_is_not_built_daily_has_no_feed(small_build):
    assert not list(small_build.glob("dist/**/feed.xml"))
    assert "atom+xml" not in (small_build / "dist/cats/daily/index.html").read_text()
