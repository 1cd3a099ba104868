"""Nephilim Wars: d20 combat, with an economy of the soul.

Each heading of the rule text has a file or folder of its name. `actor` works out a character's
numbers, `lore` has the tables that several chapters read, and `scene` is what a rule is handed.
"""
