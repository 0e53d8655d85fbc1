"""The commands that change coming days: `reroll`, `replan`, `import --date` and `cancel`."""
