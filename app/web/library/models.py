"""The user's own model files, kept in the data folder so that the autopilot can play by them."""

import functools
import re
import threading
from itertools import count
from pathlib import Path, PureWindowsPath

from ....agents import Agent
from ....agents.registry import agent_in
from ....env.errors import shown
from ....env.files import read_bytes, write_atomically
from ....env.folders import data_folder
from ...validation import Refusal

SUFFIX = ".safetensors"
MAX_MODELS, MAX_STEM = 50, 40

_adding = threading.Lock()


def kept_models() -> dict[str, Path]:
    """By name. A name from a request is only ever looked up here, and never made into a path."""
    return {path.stem: path for path in sorted((data_folder() / "models").glob(f"*{SUFFIX}"))}


def keep_model(content: bytes, filename: str) -> str:
    """Gives its name, which has a number added if another model has the file's."""
    agent_in(content, filename)
    stem = re.sub(r"[^\w -]+", "-", PureWindowsPath(filename).stem)[:MAX_STEM].strip() or "model"
    with _adding:
        kept = {name.casefold(): path for name, path in kept_models().items()}
        for name in (stem if number == 1 else f"{stem} {number}" for number in count(1)):
            if name.casefold() not in kept:
                break
            if read_bytes(kept[name.casefold()]) == content:
                return kept[name.casefold()].stem
        if len(kept) >= MAX_MODELS:
            raise Refusal("full", most=MAX_MODELS)
        write_atomically(data_folder() / "models" / f"{name}{SUFFIX}", content)
    return name


def delete_model(name: str) -> None:
    if path := kept_models().get(name):
        path.unlink(missing_ok=True)


def model_agent(name: str) -> Agent:
    path = kept_models().get(name)
    if path is None:
        raise Refusal("no_model", name=shown(name))
    return _agent(path, path.stat().st_mtime_ns)


@functools.lru_cache(maxsize=8)
def _agent(path: Path, changed: int) -> Agent:
    return agent_in(read_bytes(path), path.stem)
