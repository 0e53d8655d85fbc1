"""Every word for the player: where they are found, their catalogues, and each language's own."""
