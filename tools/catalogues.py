"""Brings the shipped catalogues up to date with the templates and the scripts."""

from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog

from pipeline.commands.translate import update_catalogue
from pipeline.config.settings import load_config
from pipeline.site import TEMPLATES
from pipeline.site.words.catalogues import catalogues_in
from pipeline.site.words.messages import site_messages


def default_messages() -> Catalog:
    with TemporaryDirectory() as empty:
        return site_messages(load_config(Path(empty)), Path(empty))


if __name__ == "__main__":
    for code, path in catalogues_in(TEMPLATES).items():
        catalogue = update_catalogue(path, code, default_messages())
        print(f"{path.name}: {sum(not any(one.string or '') for one in catalogue)} to translate")
