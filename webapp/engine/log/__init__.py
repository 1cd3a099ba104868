"""A game's history: signed events, who may write them, and which of them count."""
