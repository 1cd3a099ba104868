"""The contract with a game's rules, and the way from a command to events and on to state."""
