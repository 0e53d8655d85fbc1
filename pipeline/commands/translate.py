"""`translate`: writes the catalogue that a translator starts from, or brings it up to date."""

from pathlib import Path

from babel.messages import Catalog

from pipeline.banks.data_folder import DataFolder
from pipeline.config.settings import load_config
from pipeline.site import TEMPLATES
from pipeline.site.words.catalogue_file import read_catalogue, write_catalogue
from pipeline.site.words.catalogues import catalogues_in
from pipeline.site.words.messages import site_messages
from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.languages import language_code, lineage, locale_of
from pipeline.support.words import counted

HEADING = """\
# The words of a Purrzle site. Write each msgid's translation as its msgstr, or leave that empty.
# Keep every {blank}, wherever your sentence needs it. **Stars** make bold, and `ticks` a key."""


def run(folder: Path, language: str) -> None:
    try:
        code = language_code(language)
    except ValueError as cause:
        raise InputError(f"LANGUAGE is {language!r}, but {cause}.") from None
    if folder != Path("data") and not folder.is_dir():
        raise InputError(f"There is no data folder at {folder}; `purrzle init` makes one.")
    data, config = DataFolder(folder), load_config(folder)
    path = catalogues_in(data.overrides).get(code, data.overrides / f"languages/{code}.po")
    catalogue = update_catalogue(path, code, site_messages(config, data.overrides))
    empty = sum(not any(message.string or "") for message in catalogue if message.id)
    say(f"Wrote {path}: {counted(len(catalogue), 'message')}, of which {empty:,} are empty.")
    if code not in config.site.languages:
        say(f'Add "{code}" to site.languages in {folder / "config.toml"} to put it on the site.')


def update_catalogue(path: Path, code: str, messages: Catalog) -> Catalog:
    """Translations are kept. Those of messages that are gone become comments at the end."""
    catalogue = read_catalogue(path, code) if path.exists() else _starter(code)
    set_aside = catalogue.obsolete
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    gone = (set_aside | catalogue.obsolete).items()
    catalogue.obsolete = {key: message for key, message in gone if any(message.string or "")}
    write_catalogue(path, catalogue)
    return catalogue


def _starter(code: str) -> Catalog:
    """It holds our own translations, if we have the language."""
    starter = Catalog(locale_of(code), header_comment=HEADING, project="Purrzle", fuzzy=False)
    ours = catalogues_in(TEMPLATES)
    for name in (name for name in reversed(lineage(code)) if name in ours):
        for message in (one for one in read_catalogue(ours[name], name) if one.id):
            starter[message.id] = message
    return starter
