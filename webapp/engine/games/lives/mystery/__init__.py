"""The app's own chapter: the puzzle that a GM sets (VI).

pieces, writing: what a GM writes. locks, opening: clues on phones. hunt: a GM runs it.
solvability: whether the cast can solve it. desk: what a GM sees of it.
"""
