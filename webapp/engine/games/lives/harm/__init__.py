"""Damage (V), and all else that puts a character out of action.

timers: the five minutes. damage: a GM's harm, Orichalka, time in the story, release from bonds.
pauses: real pauses and wrong clocks.
"""
