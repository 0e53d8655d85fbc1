import re
import shutil
from datetime import date


def test_the_report_has_every_chart_and_the_days_left(purrzle, built, tmp_path):
    shutil.rmtree(built.work / "cats")
    assert purrzle("report", "--out", "page.html").code == 0
    page = (tmp_path / "page.html").read_text()
    charts = re.findall(r"<h2>([^<]+)</h2>\s*<svg", page)
    assert [heading.split()[0] for heading in charts] == [
        "The",
        "Levels",
        "Technique",
        "Par",
        "Yields",
        "Proof",
    ]
    days = max((date(2026, 10, 13) - date.today()).days, 0)
    assert page.count(f'<td>2026-10-13</td><td class="number">{days}</td>') == 3
    assert "a sample run just now for Cat Sudoku" in page
    assert "the work tables for Sudoku" in page
