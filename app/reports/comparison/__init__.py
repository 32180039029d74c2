"""A comparison of agents, for the terminal and as files."""
