"""Cells, digits and houses in words, for the terminal's sentences."""

from typing import NamedTuple

from pipeline.games.sudoku.board import DIGITS, Layout
from pipeline.logic.model import Step, Unit, members
from pipeline.logic.words import cell_name, named_units
from pipeline.support.words import listed


class Names(NamedTuple):
    layout: Layout

    def cell(self, candidate: int) -> str:
        return cell_name(candidate // self.layout.size, self.layout.size)

    def digit(self, candidate: int) -> str:
        return DIGITS[candidate % self.layout.size]

    def candidate(self, candidate: int) -> str:
        return f"{self.digit(candidate)} in {self.cell(candidate)}"

    def houses(self, units: tuple[Unit, ...]) -> str:
        size = self.layout.size
        houses = {unit.number // size: unit for unit in units if unit.kind != "cell"}
        return named_units(list(houses.values()), lambda unit: str(unit.number // size + 1))

    def cage(self, number: int) -> str:
        cells, total = self.layout.cages[number]
        return f"the {total} cage at {cell_name(cells[0], self.layout.size)}"

    def conflict(self, givens: list[int], units: list[Unit]) -> str:
        if givens:
            return f"These clues cannot all hold: {listed(list(map(self.candidate, givens)))}."
        if cages := sorted({unit.number for unit in units if unit.kind == "cage"}):
            return f"These cannot all be filled: {listed(list(map(self.cage, cages)))}."
        return "The cages cannot all be filled."

    def sentence_parts(self, step: Step) -> dict[str, str]:
        units, size = step.base + step.cover, self.layout.size
        cells = [cell_name(unit.number, size) for unit in units if unit.kind == "cell"]
        digits = sorted({self.digit(unit.number) for unit in units if unit.kind != "cell"})
        placed = step.place or 0
        first, last = (step.path[0], step.path[-1]) if step.path else (0, 0)
        nodes = [f"({self.digit(one)}){self.cell(one)}" for one in step.path]
        links = zip(nodes[::2], nodes[1::2], strict=False)
        return {
            "base": self.houses(step.base),
            "cover": self.houses(step.cover),
            "cells": listed(cells),
            "digits": listed(digits),
            "placed": self.cell(placed),
            "answer": f": {self.digit(placed) if cells else self.cell(placed)}",
            "removed": listed(list(map(self.candidate, members(step.remove))), "or"),
            "first": self.cell(first),
            "first_digit": self.digit(first),
            "last": self.cell(last),
            "last_digit": self.digit(last),
            "chain": " " + " - ".join(map("=".join, links)),
        }
