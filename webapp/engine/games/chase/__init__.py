"""Nephilim Song chases. "Rule 12" is a number in `docs/chase.md`, and "A6" a ruling in `lore`."""
