"""Every released command keeps its arguments, its options and the keys of its JSON."""

import contextlib
import io
import json
import tempfile
from importlib.metadata import entry_points
from pathlib import Path
from unittest import mock

import pytest
from typer.core import TyperGroup

from randori.env import Fight, load_fighter

FILE = Path(__file__).parents[1] / "data" / "released" / "commands-1.json"
INPUTS = {
    "roster.csv": "name,melee,dodge,athletics,acrobatics,health,weapon\n"
    "ann,6,4,9,3,3,\nbob,6,5,5,4,3,baton\n",
    "rules.yaml": "{breath: 2, round_limit: 5}",
    "other.yaml": "{breath: 2, round_limit: 5, throat_penalty: 30}",
    "recipe.yaml": "{method: ppo, steps: 256, checkpoint_every: 256, fights: 32, rollout: 8, "
    "batch: 64, layers: [8], curve_fights: 20}",
}
PAIR = "roster.csv:ann roster.csv:bob --rules rules.yaml"
STUDY = "--roster roster.csv --rules rules.yaml --no-mirrors --jobs 1"
RUNS = {
    "advise": f"advise {PAIR} --position A-B",
    "advise a group": "advise --scene arrest",
    "balance": f"balance {STUDY} --out report",
    "balance a change": f"balance {STUDY} --against other.yaml --quick --out report",
    "balance estimate": f"balance {STUDY} --estimate",
    "eval": f"eval brawler fencer --fighters {PAIR} --against random --fights 8 --exact --jobs 1",
    "eval a scene": "eval brawler --scene arrest --against random --fights 4 --jobs 1",
    "fighters": "fighters",
    "forecast": "forecast arrest --level brawler --fights 8 --even --jobs 1",
    "forecast list": "forecast",
    "review": "review fight.json",
    "solve": f"solve {PAIR} --ban first:throw",
    "sweep": f"sweep breath=1,2 {STUDY} --out sweep",
    "sweep a pair": f"sweep breath=1,2 --fighters {PAIR} --jobs 1 --out sweep",
    "tactics": f"tactics {PAIR} --agent tactician --lines 2 --save bot.yaml",
    "train": "train recipe.yaml --out run --seed 0",
    "tune": f"tune round_limit=1,5 --even ann bob --within 50 --rounds 1..1.1 {STUDY}",
}


def released():
    return json.loads(FILE.read_text(encoding="utf-8"))


def randori(*arguments):
    (script,) = entry_points(group="console_scripts", name="randori")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        status = script.load()(list(arguments))
    return status, printed.getvalue()


def interface():
    """How many values each argument and each spelling of an option takes, by command."""
    with mock.patch.object(TyperGroup, "main", autospec=True) as main:
        randori("--help")
    root = main.call_args.args[0]
    context = root.context_class(root)
    commands = {name: root.get_command(context, name) for name in root.list_commands(context)}
    data = {}
    for name, command in {"randori": root, **commands}.items():
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        for p in command.params:
            place = [f"argument {arguments.index(p) + 1}"] if p in arguments else []
            for spelling in place or [*p.opts, *p.secondary_opts]:
                data[f"{name} {spelling}"] = {
                    "values": 0 if getattr(p, "is_flag", False) else p.nargs,
                    "repeats": p.multiple,
                    "required": p.required,
                }
    return data


def paths(value, above=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{above}.{key}"
            yield from paths(inner, f"{above}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from paths(inner, f"{above}[]")


def keys_of(run):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in INPUTS.items():
            Path(name).write_text(text)
        fight = Fight(*(load_fighter(name).but(health=3) for name in ("abel", "baker")), seed=1)
        while not fight.position.is_over:
            fight.roll() if fight.position.needs_roll else fight.play(fight.position.moves()[0])
        fight.save("fight.json")
        status, printed = randori(*RUNS[run].split(), "--json")
    assert status == 0, RUNS[run]
    return sorted(set(paths(json.loads(printed))))


def record():
    taken = interface()
    with_json = {key.split()[0] for key in taken if key.endswith(" --json")}
    assert with_json == {line.split()[0] for line in RUNS.values()}
    return taken | {f"json: {run}": keys_of(run) for run in RUNS}


def test_released_command_lines_still_parse():
    old = {key: entry for key, entry in released().items() if not key.startswith("json: ")}
    new, commands = interface(), {key.split()[0] for key in old}
    assert sorted(old.keys() - new.keys()) == []
    assert [key for key in old if new[key]["values"] not in (old[key]["values"], -1)] == []
    assert [key for key in old if old[key]["repeats"] and not new[key]["repeats"]] == []
    required = [key for key in new if new[key]["required"] and key.split()[0] in commands]
    assert [key for key in required if not old.get(key, {}).get("required")] == []


@pytest.mark.parametrize("run", RUNS)
def test_json_keeps_its_keys(run):
    assert sorted(set(released()[f"json: {run}"]) - set(keys_of(run))) == []
