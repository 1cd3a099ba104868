"""The Soul Economy.

`points` has RP and CP, and what RP buys. `aid` has Mercy and inspiring an ally. `judgment` has
Marked for Judgment. The tiers are in `net_righteousness`, since every number needs them.
"""
