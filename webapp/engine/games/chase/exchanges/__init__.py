"""An exchange.

`manoeuvres` has the prey's manoeuvre and the answers to it. `lineup` makes of them the `attempts`,
which `running` rolls and takes stress for. `outlook` shows them beforehand, with their `odds`.
"""
