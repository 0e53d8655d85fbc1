"""The colours that the site gives a board's regions. This is a port of cats/colours.js."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise
from math import cbrt, dist, floor, isqrt
from string import ascii_uppercase
from typing import NamedTuple

from pipeline.games.cats.board import letters_of
from pipeline.games.cats.design.pictures import COLOURS

# Thinned, red would pass for pink, and sky for blue, so they come last.
FIRST_CHOICES = {
    "bold": ["red", "blue", "green", "purple", "orange", "teal", "pink"],
    "calm": [
        "yellow",
        "blue",
        "green",
        "purple",
        "orange",
        "pink",
        "teal",
        "grey",
        "lime",
        "brown",
    ],
}


class Look(NamedTuple):
    """`painted` is the board in the editor's letters, each a colour. `drawn` are the bold ones."""

    fills: dict[str, str]
    painted: str
    drawn: str


def look_on_site(board: str, wishes: Sequence[str], palette: Mapping[str, str]) -> Look:
    regions = [ascii_uppercase.index(letter) for letter in letters_of(board)]
    used = list(dict.fromkeys(regions))
    has_tones = not all(wish in COLOURS for wish in wishes)
    tones = {one: ("bold" if wishes[one] else "calm") if has_tones else "" for one in used}
    names = {
        one: wishes[one] if wishes else COLOURS[at % len(COLOURS)] for at, one in enumerate(used)
    }
    free = [one for one in used if not wishes or names[one] not in COLOURS]
    for tone, choices in FIRST_CHOICES.items():
        first = [*choices[sum(regions) % 4 : 7], *choices]
        for one in (one for one in free if tones[one] == tone):
            left = (name for name in (*first, *COLOURS) if name not in names.values())
            names[one] = next(left, first[0])
    shades = {
        (name, tone): _shade(name, tone, palette) for name in COLOURS for tone in {*tones.values()}
    }
    _separate_neighbours(_neighbours(regions), free, names, tones, shades)

    letters = {ascii_uppercase[one]: ascii_uppercase[COLOURS.index(names[one])] for one in used}
    has_letter_each = len(set(letters.values())) == len(used)
    drawn = (letters[ascii_uppercase[one]] for one in used if tones[one] == "bold")
    return Look(
        {ascii_uppercase[one]: shades[names[one], tones[one]] for one in used},
        board.translate(str.maketrans(letters)) if has_letter_each else board,
        "".join(sorted(drawn)) if has_letter_each else "",
    )


def _separate_neighbours(
    pairs: list[tuple[int, int]],
    free: list[int],
    names: dict[int, str],
    tones: Mapping[int, str],
    shades: Mapping[tuple[str, str], str],
) -> None:
    """Swaps the colours of two free regions of one tone for as long as that helps."""

    def confusion() -> float:
        return sum(
            _likeness(shades[names[a], tones[a]], shades[names[b], tones[b]]) for a, b in pairs
        )

    swaps = [(a, b) for a in free for b in free if b > a and tones[a] == tones[b]]
    least, is_improving = confusion(), True
    while is_improving:
        is_improving = False
        for a, b in swaps:
            names[a], names[b] = names[b], names[a]
            if (tried := confusion()) < least * (1 - 1e-9):
                least, is_improving = tried, True
            else:
                names[a], names[b] = names[b], names[a]


def _neighbours(regions: list[int]) -> list[tuple[int, int]]:
    size = isqrt(len(regions))
    lines = [regions[at * size :][:size] for at in range(size)] + [
        regions[at::size] for at in range(size)
    ]
    touching = {frozenset(pair) for line in lines for pair in pairwise(line)}
    return [pair for pair in combinations(sorted(set(regions)), 2) if frozenset(pair) in touching]


def _shade(name: str, tone: str, palette: Mapping[str, str]) -> str:
    colour = palette[f"bold-{name}" if tone == "bold" else f"region-{name}"]
    strength = float(palette["calm-strength"].removesuffix("%")) / 100 if tone == "calm" else 1
    channels = (floor(255.5 - strength * (255 - part)) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(channels).hex()}"


@cache
def _likeness(first: str, second: str) -> float:
    """To the eye that finds the two most alike."""
    return 1 / (0.01 + min(map(dist, _appearances(first), _appearances(second)))) ** 3


def _appearances(colour: str) -> list[tuple[float, float, float]]:
    """With full colour vision, without red or green cones, and without blue cones."""
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    long = cbrt(0.412 * red + 0.536 * green + 0.052 * blue)
    medium = cbrt(0.212 * red + 0.681 * green + 0.107 * blue)
    short = cbrt(0.088 * red + 0.282 * green + 0.63 * blue)
    lightness, red_green = (long + medium) / 2, 2.2 * (long - medium)
    return [
        (lightness, red_green, 0.8 * (lightness - short)),
        (medium, 0, 0.8 * (medium - short)),
        (long, 0, 0.8 * (long - short)),
        (lightness, red_green, 0),
    ]
