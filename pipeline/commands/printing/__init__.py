"""Boards on paper: `booklet` and `image`."""
