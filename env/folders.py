"""Where Randori keeps its own files. Neither folder exists until something is written there."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def cache_folder() -> Path:
    """What can be rebuilt: compiled code and solved duels. RANDORI_CACHE overrides it."""
    return _chosen("RANDORI_CACHE") or user_cache_path("randori", appauthor=False)


def data_folder() -> Path:
    """What a user would miss: saved fights and progress. RANDORI_DATA overrides it."""
    return _chosen("RANDORI_DATA") or user_data_path("randori", appauthor=False)


def _chosen(variable: str) -> Path | None:
    folder = os.environ.get(variable)
    return Path(os.path.abspath(os.path.expanduser(folder))) if folder else None
