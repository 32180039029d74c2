"""A fight in progress, under both the terminal and the page: who decides, undo, and saving."""
