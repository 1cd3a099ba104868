"""The rules and the log, with no clock, I/O or randomness: the host hands those in."""
