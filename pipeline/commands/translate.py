"""`translate`: writes the catalogue that a translator starts from, or brings it up to date."""

from pathlib import Path

from babel.messages import Catalog

from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import load_config
from pipeline.site import TEMPLATES
from pipeline.site.translation.catalogue_file import read_catalogue, write_catalogue
from pipeline.site.translation.catalogues import catalogues_in, is_empty
from pipeline.site.translation.messages import site_messages
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.languages import language_code, locale_of
from pipeline.support.words import counted

HEADING = """\
# The words of a Purrzle site. Write each msgid's translation as its msgstr, or leave that empty.
# Keep every {blank}, wherever your sentence needs it. **Stars** make bold, and `ticks` a key."""


def run(data: DataFolder, language: str) -> None:
    try:
        code = language_code(language)
    except ValueError as cause:
        raise InputError(f"LANGUAGE is {language!r}, but {cause}.") from None
    config = load_config(data.root)
    path = catalogues_in(data.overrides).get(code, data.overrides / f"languages/{code}.po")
    catalogue = update_catalogue(path, code, site_messages(config, data.overrides))
    empty = sum(map(is_empty, catalogue))
    say(f"Wrote {path}: {counted(len(catalogue), 'message')}, of which {empty:,} are empty.")
    if code not in config.site.languages:
        say(f'Add "{code}" to site.languages in {data.config} to put it on the site.')


def update_catalogue(path: Path, code: str, messages: Catalog) -> Catalog:
    """Translations are kept. That of a message that is gone waits at the end, as a comment."""
    catalogue = read_catalogue(path, code) if path.exists() else _starter(code)
    set_aside = catalogue.obsolete
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    unused = {}
    for key, old in (set_aside | catalogue.obsolete).items():
        wanted = catalogue.get(old.id, old.context)
        if wanted and wanted.id == old.id and is_empty(wanted):
            wanted.string, wanted.flags = old.string, old.flags
            wanted.user_comments += old.user_comments
        elif not is_empty(old):
            unused[key] = old
    catalogue.obsolete = unused
    write_catalogue(path, catalogue)
    return catalogue


def _starter(code: str) -> Catalog:
    """It holds our own translations, if we have the language."""
    starter = Catalog(locale_of(code), header_comment=HEADING, project="Purrzle", fuzzy=False)
    if ours := catalogues_in(TEMPLATES).get(code):
        for message in (one for one in read_catalogue(ours, code) if one.id):
            starter[message.id] = message
    return starter
