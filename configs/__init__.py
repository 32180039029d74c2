"""Shipped data: fighters, bots, styles, scenes, training recipes and model weights."""

from pathlib import Path

FOLDER = Path(__file__).parent


def shipped(kind: str) -> dict[str, Path]:
    """The files of one kind (`bots`, `styles`, `scenes`, `recipes`, `models`), by name."""
    return {path.stem: path for path in sorted((FOLDER / kind).glob("*.*"))}
