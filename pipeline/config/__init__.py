"""The settings, and the messages for mistakes in them."""
