"""How events travel: the exchange, parcels and game files."""
