"""Nephilim Wars: d20 combat, with an economy of the soul."""
