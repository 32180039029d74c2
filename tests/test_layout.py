"""The shape of the source tree."""

import ast
import subprocess
import sys
import tomllib
from importlib.util import resolve_name

import numpy as np
import places
import pytest
from scipy.sparse.csgraph import connected_components

ROOT = places.ROOT

# Each may import only itself and those before it.
LAYERS = ["configs", "env", "agents", "eval", "training", "app"]
SOURCES = [path.relative_to(ROOT) for layer in LAYERS for path in (ROOT / layer).rglob("*.py")]


def package_of(source):
    return ".".join(("randori", *source.parent.parts))


def imports_of(source):
    for node in ast.walk(ast.parse((ROOT / source).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package_of(source))
            yield from ([*module.split("."), alias.name] for alias in node.names)


def test_no_layer_imports_one_above_it():
    upward = [
        f"{source} imports {'.'.join(name)}"
        for source in SOURCES
        for name in imports_of(source)
        if name[0] == "randori" and LAYERS.index(name[1]) > LAYERS.index(source.parts[0])
    ]
    assert upward == []


def module_of(source):
    return ".".join(("randori", *source.with_suffix("").parts)).removesuffix(".__init__")


def circles(edges):
    """The groups of modules in which each imports all the others, directly or not."""
    names = list(edges)
    matrix = np.array([[other in edges[name] for other in names] for name in names])
    _, groups = connected_components(matrix, connection="strong")
    members = ({n for n, g in zip(names, groups, strict=True) if g == group} for group in {*groups})
    return [sorted(group) for group in members if len(group) > 1]


def test_no_modules_import_each_other():
    """Imports inside functions and under TYPE_CHECKING count too."""
    modules = {module_of(source): source for source in SOURCES}

    def target(name):
        whole, parent = ".".join(name), ".".join(name[:-1])
        return whole if whole in modules else parent

    edges = {name: set(map(target, imports_of(source))) for name, source in modules.items()}
    assert circles(edges) == []
    assert circles({"a": {"b"}, "b": {"c"}, "c": {"a"}, "d": {"a"}}) == [["a", "b", "c"]]


def test_eval_offers_its_public_names():
    import randori.eval

    assert all(getattr(randori.eval, name) for name in randori.eval.__all__)
    assert randori.eval.Schedule is randori.eval.schedules.Schedule
    assert callable(randori.eval.forecast.forecast)


def test_agents_offers_its_public_names():
    import randori.agents

    assert all(getattr(randori.agents, name) for name in randori.agents.__all__)


def test_only_training_imports_torch():
    needs_torch = {"torch", "stable_baselines3", "sb3_contrib"}
    importers = {
        path.parts[0] for path in SOURCES for name in imports_of(path) if name[0] in needs_torch
    }
    assert importers <= {"training"}


def test_every_package_is_installed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    assert set(listed) == {package_of(source) for source in SOURCES}


@pytest.mark.parametrize(
    ("arguments", "says", "unused"),
    [
        (["--help"], "Usage: randori", {"numba", "scipy", "pydantic", "rich.progress"}),
        (["solve", "abel", "cossack"], "cossack", {"randori.agents.networks", "randori.env.gym"}),
    ],
)
def test_a_command_imports_nothing_slow_that_it_does_not_use(arguments, says, unused):
    script = f"import sys, randori.app.cli as cli; cli.main({arguments}); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert says in printed
    assert not {"torch", "matplotlib", *unused} & set(printed.splitlines()[-1].split())
