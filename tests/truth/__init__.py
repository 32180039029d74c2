"""Checks of the reasons given for a move, which share no code with what makes them."""
