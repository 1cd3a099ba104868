"""The Combat Round.

`rounds` has Initiative and the order of Turns, which `state.rank` keeps. `attacks` has the Attack,
Dodge, Parry and damage, and `resist` has Resist and the wound. What a Turn allows is the chapter
`actions`.
"""
