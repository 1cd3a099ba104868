"""Nephilim Song chases. "Rule 12" and "A6" are the numbers in `docs/chase.md`."""
