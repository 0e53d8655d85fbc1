"""A made-up language: English with an accent on every letter, and 40% longer."""

import re
from string import ascii_letters

from babel.messages import Catalog

from pipeline.site.translation.catalogue_file import write_catalogue
from pipeline.site.translation.messages import our_messages

# Its dates have no Latin letters either, and it has three plural forms.
CODE = "uk"
ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
LONGER = 1.4


def pseudo(english):
    """A word grows by its own first letters, and by its share of the spaces."""

    def stretch(word):
        return (3 * word[1])[: round(LONGER * len(word[0])) - len(word[2])].translate(
            ACCENTED
        ) + word[2]

    pieces = re.split(r"(\{\w+\})", english)
    pieces[::2] = [re.sub(r"([A-Za-z]+)([ .,]?)", stretch, piece) for piece in pieces[::2]]
    return "".join(pieces)


def write_pseudo_catalogue(data):
    catalogue = Catalog(CODE, fuzzy=False)
    for message in (one for one in our_messages() if one.id):
        forms = [pseudo(message.id[form > 0]) for form in range(3)] if message.pluralizable else []
        catalogue.add(message.id, tuple(forms) or pseudo(message.id), context=message.context)
    write_catalogue(data.overrides / f"languages/{CODE}.po", catalogue)
