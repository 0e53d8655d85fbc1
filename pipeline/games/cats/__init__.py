"""Cat Sudoku: one cat in every row, column and region, and no two cats touching."""
