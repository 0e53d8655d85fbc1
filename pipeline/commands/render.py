"""`render`: writes the site from the banks as they stand."""

from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import refuse_losses
from pipeline.banks.verified import verify_changed
from pipeline.config.settings import load_config
from pipeline.site.translation.catalogues import load_languages
from pipeline.stages.render import check_destination, render
from pipeline.support.console import say
from pipeline.support.workers import Workers


def run(folder: Path, out: Path, workers: Workers) -> None:
    data, config = DataFolder(folder), load_config(folder)
    check_destination(out, data)
    with data.locked():
        banks = data.require_banks(config)
        verify_changed(data, banks, workers)
        refuse_losses(data.expected_banks(config), banks)
        render(banks, config, load_languages(config, data.overrides), data, out)
    say(f"The site is in {out}.")
