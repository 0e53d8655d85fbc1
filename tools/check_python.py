"""Says, before anything is installed, if this Python cannot work. It has to run on old ones too."""

import sys

OLDEST, NEWEST = (3, 11), (3, 14)

if not OLDEST <= sys.version_info[:2] <= NEWEST:
    sys.exit(
        "Purrzle needs Python 3.11 to 3.14, the versions that OR-Tools and Numba are built for, "
        "and this is " + sys.version.split()[0] + ". Name another, as in: make PYTHON=python3.13"
    )
