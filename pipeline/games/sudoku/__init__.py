"""Classic Sudoku: the digits 1 to 9 once in every row, column and box."""
