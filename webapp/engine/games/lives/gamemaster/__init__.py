"""The gamemaster (VI).

calls: needing a GM. times: meetings and the game's end. headcount: who is in the park.
meetings: who is still to come to one.
"""
