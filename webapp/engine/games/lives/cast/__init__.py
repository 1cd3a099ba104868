"""The characters (I and II).

creation: what a sheet must have. characters: making and editing them. settings: the game's own.
"""
