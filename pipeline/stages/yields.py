"""How many boards each stage kept, and how many it turned down and why."""

from collections import Counter

from pipeline.stages.tables import WorkTables

# By stage: the boards kept, and those rejected by reason.
Yields = dict[str, tuple[int, Counter[str]]]


def yields_of(tables: WorkTables) -> Yields:
    """Over both ways through the tables."""
    graded, ungradable = tables.tally("graded")
    unproved, also_ungradable = tables.tally("unproved")
    _, disproved = tables.tally("proved")
    rejections = (row["rejection"] for row in tables.rows("proofs", only=["rejection"]))
    return {
        "generate": tables.tally("candidates"),
        "grade": (graded + unproved, ungradable + also_ungradable),
        "prove": (len(proof_seconds(tables)), disproved + Counter(filter(None, rejections))),
    }


def proof_seconds(tables: WorkTables) -> list[float]:
    """The CPU time of each proof that passed."""
    only = ["proof_seconds"]
    rows = [*tables.rows("proved", only=only), *tables.rows("proofs", only=only)]
    return [row["proof_seconds"] for row in rows if row["proof_seconds"] is not None]
