"""The review of a fight."""

import json
from decimal import Decimal

import numpy as np
import pytest

from randori.agents import load_agent
from randori.app.terminal.debrief import drill_offer
from randori.app.wording import Wording
from randori.env import edits
from randori.env.errors import RandoriError
from randori.env.files import load_rules, load_scene
from randori.env.play.fight import Fight
from randori.eval import coach


def played(fight, steps=10_000, bots=("random", "random")):
    rng, agents = np.random.default_rng(fight.seed), [load_agent(bot) for bot in bots]
    while not (position := fight.position).is_over and len(fight.steps) < steps:
        if position.needs_roll:
            fight.roll()
        else:
            fight.play(agents[position.game.sides[position.mover]].choose(position, rng))
    return fight


def duel(seed=1):
    return Fight("abel", "guard", seed=seed)


def with_rulings():
    fight = played(duel(), 12)
    fight.edit(edits.adjust(fight.position, 0, health=1))
    fight = played(fight, 16)
    return fight.edit(edits.join(fight.position, fight.game.fighters[1], 1))


FIGHTS = {
    "finished": lambda: played(duel()),
    "unfinished": lambda: played(duel(), 21),
    "empty": duel,
    "drawn": lambda: played(Fight("abel", "guard", {"round_limit": 1}, seed=2)),
    "group": lambda: played(
        Fight(load_scene({"sides": [["abel"], ["thug", "guard"]]}), seed=3), 60
    ),
    "rulings": with_rulings,
}


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("kind", FIGHTS)
def test_the_parts_add_up_exactly(kind, exact):
    fight = FIGHTS[kind]()
    for side in (0, 1):
        review = coach.review(fight, side, exact=exact)
        split = review.split
        assert split.start + split.yours + split.theirs + split.luck + split.rulings == split.end
        assert split.yours <= 0 <= split.theirs
        assert (split.rulings != 0) == (kind == "rulings")
        assert len(review.scores) == len(fight.steps) + 1
        assert review.exact == (exact and kind not in ("group", "rulings"))
        *parts, end = (Decimal(n.replace("−", "-")) for _, n in Wording().split(review))
        assert sum(parts) == end


def test_luck_is_what_the_dice_did():
    fight = played(duel())
    review = coach.review(fight, exact=True)
    swings = np.diff(review.scores)
    dice = sum(
        swing for swing, step in zip(swings, fight.steps, strict=True) if step.before.needs_roll
    )
    assert review.split.luck == pytest.approx(dice, abs=1e-3)
    assert review.split.end == {"won": 100, "lost": 0, "drawn": 50}[review.result]


def test_the_two_sides_see_mirror_images():
    fight = played(duel())
    first, second = (coach.review(fight, side, exact=True) for side in (0, 1))
    assert {first.result, second.result} == {"won", "lost"}
    assert first.split.yours == -second.split.theirs != 0
    assert first.split.luck == pytest.approx(-second.split.luck, abs=1e-4)


def test_perfect_play_loses_nothing():
    review = coach.review(played(duel(4), bots=("perfect", "random")), exact=True)
    assert review.split.yours == pytest.approx(0, abs=1e-3)
    assert review.split.theirs > 0
    assert review.costliest == ()


def test_a_costly_move_can_be_tried_again_with_fresh_dice():
    fight = played(duel())
    costliest = coach.review(fight, exact=True).costliest
    losses = [decision.cost for decision in costliest]
    assert losses == sorted(losses, reverse=True)
    again = coach.retry(fight, costliest[0].step, seed=99)
    assert again.position == costliest[0].verdict.position
    assert played(again).false_rolls() == []
    with pytest.raises(RandoriError, match="no step"):
        coach.retry(fight, len(fight.steps))


def test_the_command_gives_the_review_as_json(cli, tmp_path):
    fight = played(duel())
    fight.save(tmp_path / "fight.json")
    found = cli("review", tmp_path / "fight.json", "--json").json
    assert found["exact"]
    assert sum(found["split"].values()) == 2 * found["split"]["end"]
    worst = found["costliest"][0]
    assert fight.steps[worst["step"]].event.action == worst["move"]["action"]
    assert found["dice"]["false_rolls"] == []
    other = cli("review", tmp_path / "fight.json", "--json", "--side", 2).json
    assert other["split"]["end"] == 100 - found["split"]["end"]


def test_doctored_dice_are_found(cli, tmp_path):
    path = tmp_path / "fight.json"
    played(duel()).save(path)
    record = json.loads(path.read_text())
    step, event = next((n, e) for n, e in enumerate(record["events"]) if e.get("faces"))
    event["faces"][0] += 1 if event["faces"][0] % 2 else -1  # A hit stays a hit.
    path.write_text(json.dumps(record))
    assert cli("review", path, "--json").json["dice"]["false_rolls"] == [step]
    assert "Dice check failed" in cli("review", path).stdout


@pytest.mark.parametrize("content", ["", "{", '{"format": 99}', "[1]"])
def test_a_bad_record_is_a_clear_error(cli, tmp_path, content):
    (tmp_path / "bad.json").write_text(content)
    result = cli("review", tmp_path / "bad.json", "--json")
    assert (result.status, result.stdout) == (2, "")
    assert "bad.json" in result.stderr


@pytest.mark.parametrize(
    ("rules", "given", "ending"),
    [
        (None, None, "Drill it: randori drill --theme closing"),
        ("wrestling", None, "Drill it: randori drill --rules wrestling --theme closing"),
        ({"breath": 3}, "house.yaml", "Drill it: randori drill --rules house.yaml --theme closing"),
        ({"breath": 3}, None, "add --rules and their file to: randori drill --theme closing"),
    ],
)
def test_the_drill_that_is_offered_keeps_the_fights_rules(rules, given, ending):
    offer = drill_offer(Wording("en"), "terminal.drill_it", "closing", load_rules(rules), given)
    assert offer.endswith(ending)
