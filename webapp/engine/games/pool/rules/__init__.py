"""How each move is decided."""
