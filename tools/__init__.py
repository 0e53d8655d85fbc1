"""Helpers for developing Purrzle. They are not part of the package."""
