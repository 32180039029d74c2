"""Saved fights: running them, showing them to the GM and the players, and forecasting them."""
