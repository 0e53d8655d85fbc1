"""Alternating chains.

A unit with two open candidates is a *link*: if one is false, the other is true. A true candidate
makes its rivals false. So along links joined by rivals, a false first candidate makes the last one
true. One of the two ends therefore holds, and whatever is a rival of both is out.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from pipeline.logic.model import Model, Position, Step, Unit, bit_set, listed_members, members

# By candidate: the other candidate of each of its links, and that link's unit.
Links = dict[int, dict[int, Unit]]


def shortest_chain(
    model: Model,
    most_links: int,
    name_of: Callable[[Step], str],
    preference: Sequence[str],
    position: Position,
) -> Step | None:
    """Of the chains with fewest links, the one whose shape comes first in `preference`."""
    chains = _shortest_chains(model, most_links, position.open)
    named = [chain._replace(technique=name_of(chain)) for chain in chains]
    return min(named, key=lambda chain: preference.index(chain.technique), default=None)


def _shortest_chains(model: Model, most_links: int, open_bits: int) -> Iterator[Step]:
    """`falls[n][c]` is what must be false if c is, by chains of at most n + 1 links."""
    links = _links(model, open_bits)
    rivals = model.rivals
    falls = [{first: _reach(rivals, others) & open_bits for first, others in links.items()}]
    linked = bit_set(links)
    onward = {first: listed_members(bits & linked) for first, bits in falls[0].items()}
    while not (starts := [first for first in sorted(links) if falls[-1][first] & rivals[first]]):
        if len(falls) == most_links:
            return
        longer = {first: falls[0][first] | _reach(falls[-1], onward[first]) for first in links}
        if longer == falls[-1]:
            return
        falls.append(longer)
    for first in starts:
        target = 1 << next(members(falls[-1][first] & rivals[first]))
        path = [first]
        for shorter in reversed(falls[:-1]):
            after = next(after for after in onward[path[-1]] if shorter[after] & target)
            path += [_partner(model, links, path[-1], 1 << after), after]
        path.append(_partner(model, links, path[-1], target))
        units = tuple(links[one][other] for one, other in zip(path[::2], path[1::2], strict=True))
        doomed = rivals[first] & rivals[path[-1]] & open_bits
        yield Step("", remove=doomed, base=units, path=tuple(path))


# A ladder asks for short chains and then, in the same position, for longer ones.
@lru_cache(maxsize=1)
def _links(model: Model, open_bits: int) -> Links:
    links: Links = {}
    for unit in model.units:
        left = unit.bits & open_bits
        if left and left.bit_count() == 2:
            one, other = listed_members(left)
            links.setdefault(one, {})[other] = links.setdefault(other, {})[one] = unit
    return links


def _reach(
    sets: Sequence[int] | dict[int, int], candidates: Sequence[int] | dict[int, Unit]
) -> int:
    bits = 0
    for candidate in candidates:
        bits |= sets[candidate]
    return bits


def _partner(model: Model, links: Links, candidate: int, rival: int) -> int:
    return next(other for other in links[candidate] if model.rivals[other] & rival)
