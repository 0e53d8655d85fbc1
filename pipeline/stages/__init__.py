"""The stages, in order: generate, prove, grade, curate, render. None knows a game by name."""
