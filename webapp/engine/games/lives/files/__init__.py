"""Rosters and scenarios as files that people keep, edit and share."""
