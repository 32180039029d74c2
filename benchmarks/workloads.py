"""What `waits.py` times: each command, environment and slow route, on three inputs.

The inputs are a small one, a large one, and one under the blank rulebook `two-actions`. None
stands for an input that does not apply.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from randori.env import Scene, load_fighter, load_roster, load_rules, load_scene

BOOK = "two-actions"
DUEL, LONG_DUEL = "judoka guard", "judoka.json guard.json"
BOOK_DUEL = f"duellist sergeant --rules {BOOK}"
GROUP, BOOK_GROUP = "bandit-camp", "affair-of-honour"
# They are written to the working folder.
TOUGH = {name: load_fighter(name).but(health=40).model_dump() for name in DUEL.split()}


def _fights(command: str, large: str = f"--scene {GROUP}") -> tuple[str, ...]:
    return tuple(f"{command} {fight}" for fight in (DUEL, large, BOOK_DUEL))


COMMANDS: dict[str, tuple[str | None, ...]] = {
    "--help": ("--help", None, None),
    "fighters": ("fighters", None, f"fighters --rules {BOOK}"),
    "solve": _fights("solve", "--scene last-stand"),
    "advise": _fights("advise"),
    "play": _fights("play --seed 1"),
    "review": ("review last",) * 3,  # of that fight
    "drill": ("drill --seed 1", "drill --seed 1 --count 50", f"drill --seed 1 --rules {BOOK}"),
    "tactics": _fights("tactics", LONG_DUEL),
    "map": _fights("map", LONG_DUEL),
    "forecast": tuple(
        f"forecast {scene} --fights 400 --seed 1" for scene in ("last-stand", GROUP, BOOK_GROUP)
    ),
    "eval": (
        f"eval learned --fighters {DUEL} --exact --fights 100",
        "eval tactician --exact",
        f"eval learned --fighters {BOOK_DUEL} --exact --fights 100",
    ),
    "balance": ("balance --quick --sample 3", "balance --yes", f"balance --quick --rules {BOOK}"),
    "builds": (
        "builds --points 8",
        "builds --points 24 --max 14 --yes",
        f"builds --points 7 --skills strength,fencing --like sergeant --rules {BOOK}",
    ),
    "sweep": (
        f"sweep breath=2..4 --fighters {DUEL}",
        "sweep breath=2..4 --yes",
        f"sweep parry.dice=-1..1 --fighters {BOOK_DUEL}",
    ),
    "tune": (
        "tune sabre.damage sabre.close_penalty --even judoka cossack --out run/tuned.yaml",
        "tune throw_damage=4..9 --viable throwing --yes --out run/tuned.yaml",
        f"tune parry.dice parry.spend.actions --useful parry --rules {BOOK} --out run/tuned.yaml",
    ),
    "train": (
        "train demo --steps 20000 --out run",
        f"train --from learned --scene {GROUP} --steps 10000 --out run",
        f"train --from learned --rules {BOOK} --steps 10000 --out run",
    ),
    "demo": ("demo", None, None),
}

_ONE = """
import gymnasium, randori.env
env = gymnasium.make("randori/{}", {})
_, info = env.reset(seed=0)
env.action_space.seed(0)
for _ in range(STEPS):
    *_, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
    if ended:
        _, info = env.reset()
"""
_BATCH = """
import gymnasium, randori.env
env = gymnasium.make_vec("randori/Duel-v1", 1000, rules=RULES)
env.reset(seed=0)
for _ in range(1 + STEPS // 1000):
    env.step(env.action_masks().argmax(axis=1))
"""
_PETTINGZOO = """
from randori.env import aec, load_roster
env = aec.env(*load_roster(rules=RULES)[:2], rules=RULES)
env.reset(seed=0)
for _ in range(STEPS):
    seen, _, ended, *_ = env.last()
    if ended:
        env.reset()
    else:
        env.step(seen["action_mask"].argmax())
"""


def _programs(body: str, any_rules: bool = True, few: int = 1) -> tuple[str | None, ...]:
    small, large, blank = (
        f"STEPS, RULES = {steps}, {rules!r}{body}"
        for steps, rules in ((few, None), (100_000, None), (few, BOOK))
    )
    return small, large, blank if any_rules else None


ENVIRONMENTS = {
    "Duel-v1": _programs(_ONE.format("Duel-v1", "rules=RULES")),
    "Duel-v1, tactician": _programs(
        _ONE.format("Duel-v1", "rules=RULES, opponent_policy='tactician'"),
        few=50,  # its search compiles when it first has a choice
    ),
    "Scene-v1": _programs(_ONE.format("Scene-v1", "rules=RULES")),
    "Duel-v0": _programs(_ONE.format("Duel-v0", ""), any_rules=False),
    "Scene-v0": _programs(_ONE.format("Scene-v0", ""), any_rules=False),
    "make_vec": _programs(_BATCH),
    "PettingZoo": _programs(_PETTINGZOO),
}


class Inputs(NamedTuple):
    """What a route may ask about, as the API takes it."""

    rules: dict[str, Any]
    duel: dict[str, Any]
    scene: dict[str, Any]
    roster: list[dict[str, Any]]


def _request(scene: Scene) -> dict[str, Any]:
    return scene.model_dump(mode="json", exclude_none=True) | {"rules": scene.rules.changes()}


def _inputs(book: str | None, duel: Any, scene: str, fighters: int) -> Inputs:
    rules = load_rules(book)
    pair = _request(load_scene({"sides": [[one] for one in duel]}, rules))
    roster = [fighter.model_dump() for fighter in load_roster(rules=rules)[:fighters]]
    return Inputs(rules.changes(), pair, _request(load_scene(scene)), roster)


INPUTS = (
    _inputs(None, DUEL.split(), "last-stand", 2),
    _inputs(None, TOUGH.values(), GROUP, 10),
    _inputs(BOOK, BOOK_DUEL.split()[:2], BOOK_GROUP, 4),
)

# Sends a request, and repeats it until it is ready. With no body it is a GET.
Ask = Callable[..., Any]


def _finish(ask: Ask, given: Inputs) -> None:
    fight = ask("fights", {"scene": given.scene, "seed": 1})
    while not fight["moment"]["outcome"]:
        fight = ask(f"fights/{fight['id']}/finish", {"revision": fight["revision"]})


def _review(ask: Ask, _: Inputs) -> None:
    ask(f"fights/{ask('fights')['fights'][0]['id']}/review")


def _crib(ask: Ask, given: Inputs) -> None:
    (fighter,), (opponent,) = given.duel["sides"]
    ask("crib", {"fighter": fighter, "opponent": opponent, "rules": given.rules})


def _trial(ask: Ask, given: Inputs) -> None:
    entry = {"needs": ["contact"], "skill": "2", "effects": [{"hurt": 1}]}
    draft = {"table": "techniques", "name": "jab", "entry": entry, "rules": given.rules}
    ask("rules/trial", draft | {"pair": [one for (one,) in given.duel["sides"]]})


def _balance(ask: Ask, given: Inputs) -> None:
    ask("balance", {"fighters": given.roster, "quick": True}, once=True)
    if (state := ask("balance")["state"]) != "done":
        raise SystemExit(f"The balance report's state is {state}.")


ROUTES: dict[str, Callable[[Ask, Inputs], object]] = {
    "/npc-move": lambda ask, given: ask("npc-move", {"scene": given.scene, "seed": 1}),
    "/forecast": lambda ask, given: ask("forecast", {"scene": given.scene}),
    "/scenes/even": lambda ask, given: ask(
        "scenes/even", {"scene": given.scene, "foe": sum(map(len, given.scene["sides"])) - 1}
    ),
    "/fights/ID/finish": _finish,
    "/fights/ID/review": _review,
    "/drills": lambda ask, _: ask("drills", {"seed": 1}),
    "/crib": _crib,
    "/map": lambda ask, given: ask("map", {"scene": given.duel}),
    "/rules/trial": _trial,
    "/balance": _balance,
}
