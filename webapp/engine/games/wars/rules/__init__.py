"""Moves, each beside the rule that decides it."""
