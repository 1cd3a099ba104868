"""The home server's HTTP face."""
