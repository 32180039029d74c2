"""The Python page's list of what is public covers all that the manual imports, now and earlier."""

import ast
import re
from importlib import import_module

import places
import pytest

PAGES = [places.ROOT / "README.md", *sorted((places.ROOT / "docs").glob("*.md"))]

# What the manual of 0.1.0 showed. Programs that followed it must keep working.
RELEASED = """
from randori.agents import Agent, appraise, as_agent, load_agent, solve
from randori.env import ACTIONS, Fight, Game, Position, aec, edits, load_rules, load_scene
from randori.env.arena import legal_masks
from randori.env.files import load_fighter, load_roster, load_rules, load_scene
from randori.env.model.tags import tag_of
from randori.env.play.cautions import cautions
from randori.env.summary.reading import summary_of
from randori.env.words import phrases
from randori.eval import benchmark, gap
from randori.eval.balance import Study, balance
from randori.eval.comparison import compare
from randori.eval.forecast import forecast
from randori.eval.head_to_head import exact_table
from randori.eval.schedules import Schedule
from randori.training import FightVecEnv, export
"""


def imported(code):
    """The dotted name of everything that some code imports from Randori."""
    names = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names |= {prefix + alias.name for alias in node.names}
    return {name for name in names if name.startswith("randori.")}


@pytest.fixture(scope="module")
def public():
    """The dotted name of everything that the list offers, each checked to exist."""
    section = (places.ROOT / "docs/python.md").read_text("utf-8").partition("## What is public")[2]
    names = set()
    for paths, offered in re.findall(r"(?m)^\| (`.*`) \| (.*) \|$", section):
        for path in re.findall(r"`(.*?)`", paths):
            module = import_module(path)
            if offered == "the names in `__all__`":
                members = module.__all__
            elif offered == "the whole module":
                members = [name for name in dir(module) if not name.startswith("_")]
            else:
                members = re.findall(r"`(\w+)`", offered)
            assert [name for name in members if not hasattr(module, name)] == [], path
            names |= {path, *(f"{path}.{name}" for name in members)}
    return names


def test_the_manual_imports_only_what_is_public(public):
    text = "".join(page.read_text("utf-8") for page in PAGES)
    shown = set().union(*map(imported, re.findall(r"(?s)```python\n(.*?)```", text)))
    assert "randori.env.Fight" in shown
    assert shown - public == set()


def test_what_a_released_manual_imported_is_still_public(public):
    assert imported(RELEASED) - public == set()
