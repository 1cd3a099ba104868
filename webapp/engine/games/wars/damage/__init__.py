"""Damage, which is rolled, waits for reactions, and only then lands.

`dice` rolls it, `toll` has criticals, resistance and vulnerability, and `landing` applies it.
"""
