import os

from tests.commands.test_solve import UNIQUE
from tests.helpers import run_process


def test_output_under_a_windows_code_page_loses_nothing(purrzle, built, tmp_path):
    (tmp_path / "mine").write_text(UNIQUE)
    assert purrzle("import", "cats", "mine", "--pack", "club", "--author", "Łukasz ねこ").code == 0
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = run_process("export", "cats-pack-club", env=windows, encoding="utf-8")
    assert (done.returncode, "Łukasz ねこ" in done.stdout) == (0, True)
