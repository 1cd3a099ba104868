"""The mystery: what a GM writes, whether the cast can solve it, and the hunt for its clues."""
