"""The stages, in order: generate, grade, select, prove, render. None knows a game by name."""
