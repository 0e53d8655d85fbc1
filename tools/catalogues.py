"""Brings the shipped catalogues up to date with the templates and the scripts."""

from pipeline.commands.translate import update_catalogue
from pipeline.site import TEMPLATES
from pipeline.site.translation.catalogues import catalogues_in, is_empty
from pipeline.site.translation.messages import our_messages

if __name__ == "__main__":
    for code, path in catalogues_in(TEMPLATES).items():
        catalogue = update_catalogue(path, code, our_messages())
        print(f"{path.name}: {sum(map(is_empty, catalogue))} to translate")
