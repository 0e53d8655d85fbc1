"""The published boards: a bank, its file, its checks, and the only way in."""
