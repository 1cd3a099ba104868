"""What a GM or a player may ask for."""
