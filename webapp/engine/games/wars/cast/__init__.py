"""Making and editing `characters` and `settings`. `cards` works out a sheet for a screen."""
