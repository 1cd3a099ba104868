"""The `kastone` command."""
