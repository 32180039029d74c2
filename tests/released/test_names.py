"""Every released name is still there, and every released call still fits its signature."""

import dataclasses
import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

from randori import env
from randori.agents import load_agent
from randori.eval.forecast import forecast

FILE = Path(__file__).parents[1] / "data" / "released" / "names-1.json"
MODULES = [
    "env",
    "env.aec",
    "env.arena",
    "env.edits",
    "env.files",
    "agents",
    "training",
    "eval.balance",
    "eval.comparison",
    "eval.forecast",
    "eval.head_to_head",
    "eval.schedules",
]
# These give or take the solver's and the kernel's own types, which may change.
INTERNAL = {
    "Agent": {"strategy"},
    "Game": {"opening"},
    "Solution": {"()", "graph", "judge", "outlook", "starting_at", "trace", "visits", "worth"},
}
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def released(module):
    entries = json.loads(FILE.read_text(encoding="utf-8")).items()
    return {key.split(":")[1]: entry for key, entry in entries if key.startswith(f"{module}:")}


def parameters(function):
    """The name and kind of each, and whether a call may leave it out."""
    return [
        [p.name, p.kind.name, p.default is not p.empty or p.kind.name.startswith("VAR")]
        for p in inspect.signature(function).parameters.values()
    ]


def breaks(old, new):
    """Why a call that fitted the old parameters might not fit the new."""
    now = {name: (place, kind, optional) for place, (name, kind, optional) in enumerate(new)}
    for place, (name, kind, optional) in enumerate(old):
        if name not in now:
            yield f"lost {name}"
        elif now[name][1] != kind or (kind in POSITIONAL and now[name][0] != place):
            yield f"moved {name}"
        elif optional and not now[name][2]:
            yield f"now requires {name}"
    known = {name for name, _, _ in old}
    yield from (f"requires {name}" for name, _, optional in new if not (optional or name in known))


def fields(cls):
    if dataclasses.is_dataclass(cls):
        return [field.name for field in dataclasses.fields(cls)]
    return list(getattr(cls, "model_fields", None) or getattr(cls, "_fields", ()))


def members(cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("randori.")]
    names = {*fields(cls), *(name for base in ours for name in vars(base))}
    return sorted(name for name in names if not name.startswith(("_", "model_")))


def entry_of(thing):
    return parameters(thing) if inspect.isfunction(thing) or inspect.ismethod(thing) else None


def samples():
    """Objects that public calls return, for the attributes that no exported class declares."""
    fight = env.Fight("abel", "baker", seed=0)
    position = env.Position.parse(fight.game, "A-B strike:B")
    agent = load_agent("brawler")
    return {
        "status": position.status(0),
        "contest": position.contest,
        "term": position.pool.terms[0],
        "estimate": forecast(fight.position, (agent, agent), fights=2).score,
        "fight": fight,
        "position": position,
    }


def record():
    data = {}
    for path in MODULES:
        module = import_module(f"randori.{path}")
        defined = [
            name
            for name, thing in vars(module).items()
            if not name.startswith("_") and getattr(thing, "__module__", "") == module.__name__
        ]
        for name in getattr(module, "__all__", defined):
            thing = getattr(module, name)
            data[f"{path}:{name}"] = entry_of(thing)
            if not inspect.isclass(thing) or not thing.__module__.startswith("randori."):
                continue
            hidden = INTERNAL.get(name, ())
            protocol = getattr(thing, "_is_protocol", False)
            if not (issubclass(thing, Exception) or protocol or "()" in hidden):
                data[f"{path}:{name}"] = parameters(thing)
            for member in members(thing):
                if member not in hidden:
                    data[f"{path}:{name}.{member}"] = entry_of(getattr(thing, member, None))
    for name, sample in samples().items():
        names = {*members(type(sample)), *getattr(sample, "__dict__", ())}
        data[f"returned:{name}"] = sorted(name for name in names if not name.startswith("_"))
    return data


@pytest.mark.parametrize("path", MODULES)
def test_released_calls_still_fit(path):
    module, pinned, faults = import_module(f"randori.{path}"), released(path), []
    assert pinned
    for dotted, old in pinned.items():
        name, _, member = dotted.partition(".")
        if not hasattr(module, name) or name not in getattr(module, "__all__", [name]):
            faults.append(f"{dotted} is gone")
            continue
        thing = getattr(module, name)
        if member and not hasattr(thing, member) and member not in fields(thing):
            faults.append(f"{dotted} is gone")
        elif old is not None:
            new = parameters(getattr(thing, member) if member else thing)
            faults += [f"{dotted} {fault}" for fault in breaks(old, new)]
        elif member and inspect.isfunction(getattr(thing, member, None)):
            faults.append(f"{dotted} has become a method")
    assert faults == []


def test_returned_objects_keep_their_attributes():
    now = {name: dir(sample) for name, sample in samples().items()}
    pinned = released("returned").items()
    assert [(name, each) for name, old in pinned for each in old if each not in now[name]] == []


@pytest.mark.parametrize(
    "name", ["RandoriError", "FileError", "IllegalError", "MalformedError", "TooLargeError"]
)
def test_errors_are_raised_and_caught_as_before(name):
    error = getattr(env, name)("A plain message.")
    assert isinstance(error, env.RandoriError)
    assert isinstance(error, ValueError)
    assert str(error) == "A plain message."


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        (lambda a, b=1, c=2, *, d=3: 0, True),
        (lambda a=0, b=1: 0, True),
        (lambda a: 0, False),
        (lambda a, b: 0, False),
        (lambda a, c=2, b=1: 0, False),
        (lambda a, *, b=1: 0, False),
        (lambda a, b=1, *, c: 0, False),
    ],
)
def test_only_optional_additions_fit(new, fits):
    assert (not list(breaks(parameters(lambda a, b=1: 0), parameters(new)))) == fits
