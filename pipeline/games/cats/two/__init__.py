"""Two cats in each row, column and region: the generator and the ladder."""
