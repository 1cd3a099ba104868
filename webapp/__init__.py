"""Kastone: an offline companion for a live-action park game."""

__version__ = "0.1.0"
