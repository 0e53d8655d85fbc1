"""What Cat Sudoku and Sudoku share: one model, one proof and one deduction engine."""
