"""Nephilim Lives, the live-action park game."""
