"""Challenges (III). Those that use magic are in `magic`.

uncontested: a question within a skill. bag: Ka, skills and allies as stones. draws: the draw.
outcomes: who won, an ally's choice, a GM's ruling. fates: what a loser suffers.
losses: the loser's own record. paper: a challenge with no phone.
"""
