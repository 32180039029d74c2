"""The public path of what a batched agent needs."""

from .batch.arena import Arena, Player, as_bytes, legal_masks, take

__all__ = ["Arena", "Player", "as_bytes", "legal_masks", "take"]
