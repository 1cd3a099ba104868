"""What a character does with a Turn of the Combat Round. Any roll may cost an Action.

`costs` has the Action, the Free Dodge Action and what is owed. `declaring` has Extra Actions and
Splitting, and `running` has movement. The dice and difficulty of a split roll are in
`dice_pools.plans`.
"""
