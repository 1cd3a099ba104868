"""The games that ship, each written as the commands that a GM would give."""
