"""Trained networks: their inputs, their files, and the agents that play by them."""
