"""The parts that the render stage puts together. Each returns files, and none writes any."""

import json
from pathlib import Path

# A site's files, by their path from its root.
Files = dict[str, bytes]

TEMPLATES = Path(__file__).parents[2] / "site_templates"


def compact_json(content: object) -> str:
    return json.dumps(content, separators=(",", ":"), ensure_ascii=False)
