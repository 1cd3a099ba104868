"""Dice Pools.

`successes` has sixes, ones and the Automatic Success, and `odds` their chances. `plans` makes up a
pool and its difficulty, with wounds and splits, and `rolling` rolls it. `opposed` has Opposed
Rolls, and `extended` has Extended Actions. The reroll is the chapter `soul`.
"""
