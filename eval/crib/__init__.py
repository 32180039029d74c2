"""Crib sheets: how an agent plays one pairing, in a few if-then lines."""
