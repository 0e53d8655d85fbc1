"""The difficulty levels that all games share."""

from typing import Literal, get_args

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

# The verdict on a board that the techniques cannot finish. It is never published.
BEYOND = "beyond"
