"""The cast. `characters` has their making and editing, and `settings` has the game's own."""
