"""A package's public names, each imported on first use, so that a command loads only its own."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any


def on_first_use(
    package: str, public: Sequence[str], homes: Mapping[str, Sequence[str]]
) -> Callable[[str], Any]:
    """The package's `__getattr__`. `homes` has each module's names; the rest are modules."""

    def find(name: str) -> Any:
        for home, names in homes.items():
            if name in names:
                return getattr(import_module(f".{home}", package), name)
        if name in public:
            return import_module(f".{name}", package)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
