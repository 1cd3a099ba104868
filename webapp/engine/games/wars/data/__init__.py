"""The tables of the game. Rules read them, and never ask for an entry by name."""
