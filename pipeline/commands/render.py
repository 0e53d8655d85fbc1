"""`render`: writes the site from the banks as they stand."""

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import refuse_losses
from pipeline.banks.verified import verify_changed
from pipeline.config.settings import load_config
from pipeline.site.translation.catalogues import load_languages
from pipeline.stages.render import check_destination, render
from pipeline.support.console import say, warn
from pipeline.support.workers import Workers


def run(data: DataFolder, workers: Workers) -> None:
    config = load_config(data.root)
    check_destination(data.out, data)
    with data.locked():
        banks = data.require_banks(config)
        verify_changed(data, banks, workers)
        refuse_losses(data, config, read_ledger(data.banks), banks)
        render(banks, config, load_languages(config, data.overrides), data, data.out)
    say(f"The site is in {data.out}.")
    for bank in (bank for bank in banks.values() if bank.is_unfinished):
        warn(
            f"{bank.name} has not reached today, and its later days will change. "
            f"Before you deploy, fill it with {data.command('build')}."
        )
