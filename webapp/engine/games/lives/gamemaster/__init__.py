"""The gamemaster (VI).

calls: needing a GM. times: meetings and the game's end. roll: who is in the park.
"""
