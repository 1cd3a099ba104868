"""The home server's copy of each game's log."""
