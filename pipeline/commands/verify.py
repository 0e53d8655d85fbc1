"""`verify`: proves and grades every banked board again, and checks the banks against the ledger."""

from pathlib import Path

from pipeline.banks.data_folder import DataFolder
from pipeline.banks.ledger import read_ledger, refuse_losses
from pipeline.banks.verify import verify
from pipeline.config.settings import load_config
from pipeline.support.console import say
from pipeline.support.words import counted
from pipeline.support.workers import Workers


def run(folder: Path, workers: Workers) -> None:
    data = DataFolder(folder)
    ledger = read_ledger(data.banks)
    banks = data.read_banks() if ledger else data.require_banks()
    verify(banks, workers)
    present = {name: entry for name, entry in ledger.items() if name in banks}
    refuse_losses(present | data.expected_banks(load_config(folder)), banks)
    boards = sum(len(bank.rows) for bank in banks.values())
    say(f"{counted(boards, 'board')} in {counted(len(banks), 'bank')} passed.")
