"""The d6 dice-pool game. "Rule 9" and "A4" are the rules and house rulings in docs/pool.md."""
