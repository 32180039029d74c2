"""Strategy maps in the terminal, on a page and as JSON."""

from .outline import print_maps, save_maps

__all__ = ["print_maps", "save_maps"]
