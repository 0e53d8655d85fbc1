"""`verify`: proves and grades every banked board again, and checks the banks against the ledger."""

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger
from pipeline.banks.publishing import refuse_losses
from pipeline.banks.verify import verify
from pipeline.config.settings import load_config
from pipeline.support.console import say
from pipeline.support.words import counted
from pipeline.support.workers import Workers


def run(data: DataFolder, workers: Workers) -> None:
    ledger = read_ledger(data.banks)
    banks = data.read_banks() if ledger.entries else data.require_banks()
    verify(banks, workers)
    refuse_losses(data, load_config(data.root), ledger, banks)
    boards = sum(len(bank.rows) for bank in banks.values())
    say(f"{counted(boards, 'board')} in {counted(len(banks), 'bank')} passed.")
