"""The two ways in which the engine says no."""


class Refusal(Exception):
    """Input that cannot be used. The message is for a person, and names the cause."""


class Misfit(Exception):
    """A stored event that does not fit the state. Replay keeps it as a clash and goes on."""
