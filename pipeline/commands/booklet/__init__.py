"""`booklet`: a page of boards to print, with their answers at the back."""
