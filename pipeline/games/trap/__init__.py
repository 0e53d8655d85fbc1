"""Trap the Cat: wall in a cat that runs for the edge of a board of circles."""
