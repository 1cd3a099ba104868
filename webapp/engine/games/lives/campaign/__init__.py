"""After the game: the debrief, and the review that starts the next one."""
