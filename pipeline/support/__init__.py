"""Plumbing that knows nothing of puzzles."""
