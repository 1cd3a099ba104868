"""What is worked out for a GM alone. It has no commands or facts, and so is no chapter.

members: how each character stands. clashes: what cannot all be true.
questions, strays: what is in doubt. losses: what a void would cost.
"""
