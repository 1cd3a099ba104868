"""Text and tables as people bring them, for any game."""
