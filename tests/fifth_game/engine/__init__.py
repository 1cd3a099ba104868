"""The jar: a GM fills it with 3d6 stones, each player guesses once, and the nearest win."""
