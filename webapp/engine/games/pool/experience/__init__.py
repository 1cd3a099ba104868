"""Experience. `awards` has the evening's questions, and `costs` has what a level costs."""
