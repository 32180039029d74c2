"""Expectimax to the depth that a budget buys, and choosing a move from its results."""
