"""Mass Combat.

`units` has mustering, casualties and rout, `rounds` the house rule for a round, and
`player_actions` what a character can do. Size, Morale and Quality are in `unit_stats`.
"""
