"""Released names that the product no longer needs. Only `released/moves.toml` leads here."""
