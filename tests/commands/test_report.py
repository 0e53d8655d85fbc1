import re
import shutil


def test_the_report_has_every_chart_and_the_days_left(purrzle, built, tmp_path, clock):
    clock("2026-10-01 12:00")
    shutil.rmtree(built.work / "cats")
    assert purrzle("report", "--out", "page.html").code == 0
    page = (tmp_path / "page.html").read_text()
    charts = re.findall(r"<h2>([^<]+)</h2>\s*<svg", page)
    assert [heading.split()[0] for heading in charts] == [
        "The",
        "Par",
        "Levels",
        "Technique",
        "Yields",
        "Proof",
    ]
    assert page.count('<td>2026-10-13</td><td class="number">12</td>') == 9
    assert "Contact sheet: cats-gallery" in page and "<bdi>Fish</bdi>" in page
    assert "a sample run just now for Cat Sudoku" in page
    assert "the work tables for Sudoku" in page
