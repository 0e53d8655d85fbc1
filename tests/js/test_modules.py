import subprocess
from pathlib import Path

import pytest

from tests.helpers import NODE


@pytest.mark.parametrize(
    "suite", sorted(Path(__file__).parent.rglob("*.test.js")), ids=lambda p: p.name
)
def test_javascript_suite(suite):
    done = subprocess.run([NODE, "--test-reporter=tap", suite], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "ok 1 " in done.stdout
