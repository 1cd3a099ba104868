"""Equipment, and the stasis object (II, and the looting in III).

belongings: what a player does with an item. placing: what a GM does.
"""
