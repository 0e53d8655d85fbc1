"""Finds the boards in files as people save them. Each game's formats.py helps."""
