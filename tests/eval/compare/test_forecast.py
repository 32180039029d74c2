"""Forecasts against exact figures, the shipped scenes, and the command."""

import pytest

from randori.agents import load_agent, solve
from randori.configs import shipped
from randori.env import Game, Position, RandoriError, load_fighter, load_scene
from randori.eval.forecast import against_copies, even_fight, forecast

TACTICIANS = (load_agent("tactician"),) * 2
GATE = Game.of(load_scene("city-gate"))


def near(estimate, truth):
    """Within twice the interval, which a right figure misses once in ten thousand."""
    return abs(estimate.value - truth) <= estimate.high - estimate.low


@pytest.mark.parametrize("moves", [(), ("approach", "let_in", "grab")])
def test_a_forecast_agrees_with_the_exact_figures(moves):
    sheets = (load_fighter(name).but(health=6) for name in ("judoka", "guard"))
    position = Game.duel(*sheets, {"round_limit": 4}).start()
    for move in moves:
        position = position.play(move)
    agents = load_agent("grappler"), load_agent("random")
    exact, found = solve(position, players=agents), forecast(position, agents, 8000)
    assert exact.summary.draw > 0.02
    assert near(found.wins[0], 100 * exact.summary.win)
    assert near(found.wins[1], 100 * exact.summary.loss)
    assert near(found.draw, 100 * exact.summary.draw)
    assert near(found.score, exact.score)
    assert near(found.rounds, exact.summary.rounds)
    assert found.down == found.wins[::-1]


def test_a_fighter_is_down_whenever_its_side_loses():
    found = forecast(GATE.start(), TACTICIANS, 500)
    for row, side in enumerate(GATE.sides):
        assert found.wins[1 - side].value <= found.down[row].value < 100


def test_a_finished_fight_is_forecast_as_it_ended():
    start = Position.parse(Game.duel("cossack", "thug"), "r2 A12 B1 turn:A")
    over = start.play("strike").roll(7).play("block").roll(0)
    found = forecast(over, TACTICIANS, 10)
    assert (found.wins[0].value, found.down[1].value, found.rounds.value) == (100, 100, 2)


def test_the_seed_decides_the_dice():
    first, again, other = (forecast(GATE.start(), TACTICIANS, 200, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_no_fights_is_an_error():
    with pytest.raises(RandoriError, match="1 or more"):
        forecast(GATE.start(), TACTICIANS, 0)


def test_more_foes_make_a_harder_fight():
    game = Game.of(load_scene({"sides": [["guard", "guard"], ["guard"]]}))
    even = even_fight(game, TACTICIANS, fights=300)
    scores = [found.score.value for found in even.forecasts.values()]
    assert scores[0] > 90 > scores[1] > scores[2] >= scores[3]
    assert even.count == 2


def test_copies_of_the_first_side_keep_their_agent_and_their_initiative():
    copies = against_copies(GATE, GATE.row_of("abel"), 2)
    assert copies.names == ("guard", "guard 2", "thug", "abel", "abel 2")
    assert (copies.sides, copies.order) == ((0, 0, 0, 1, 1), (3, 0, 4, 1, 2))
    mirror = Game.duel("judoka", "judoka")
    even = even_fight(mirror, (load_agent("tactician"), load_agent("random")), 0, fights=300)
    assert even.forecasts[1].score.high < 50


def test_copies_keep_a_scene_s_own_order():
    ambush = Game.of(load_scene("ambush"))
    assert ambush.order == (3, 4, 5, 6, 0, 1, 2)
    assert against_copies(ambush, 3, 4).order == ambush.order
    assert against_copies(ambush, 3, 2).order == (3, 4, 0, 1, 2)


def frail(name, health=3, **changes):
    return load_fighter(name).but(health=health, **changes).model_dump()


def test_endings_fates_and_initiative_agree_with_the_exact_figures():
    scene = {
        "sides": [[frail("judoka", 2, acrobatics=1, weapon="knife")], [frail("guard", 5)]],
        "morale": {"guard": 60},
        "initiative": "acrobatics",
        "rules": {"round_limit": 4},
    }
    game, agents = Game.of(load_scene(scene)), (load_agent("random"),) * 2
    exact, found = solve(game, players=agents).summary, forecast(game.start(), agents, 8000)
    unrolled = solve(game.start(), players=agents).summary
    assert not near(found.wins[0], 100 * unrolled.win)
    for winner, ways in zip((0, 1, None), (*exact.endings, exact.draws), strict=True):
        for way in (way for way, chance in ways.items() if chance > 0.002):
            assert near(found.endings[winner, way], 100 * ways[way])
    assert exact.fates[1]["fled"] > 0.02
    for fate, chance in exact.fates[1].items():
        assert near(getattr(found, fate)[1], 100 * chance)


def test_copies_go_up_to_eight_unless_the_party_is_lost():
    def tried(party, foe):
        game = Game.of(load_scene({"sides": [party, [foe]]}))
        return list(even_fight(game, TACTICIANS, fights=30).forecasts)

    assert tried(["master"] * 3, frail("thug", 1, melee=1)) == list(range(1, 9))
    assert tried([frail("thug")], "master") == [1, 2, 3, 4]


def test_copies_keep_the_roles_and_the_start():
    scene = {
        "sides": [["guard", "abel"], ["cutthroat", "thug", "boxer"]],
        "goal": {"protect": ["abel"]},
        "behind": {"abel": ["guard"], "cutthroat": ["boxer"]},
        "morale": {"thug": 50},
        "leaders": ["cutthroat"],
        "position": "r2 A7 B12 C9 D8 E12 A:body:D turn:A",
    }
    game = Game.of(load_scene(scene))
    copies = against_copies(game, 3, 3)
    assert copies.names == ("guard", "abel", "thug", "thug 2", "thug 3", "cutthroat")
    assert copies.roles[:2] == game.roles[:2]
    assert [role.morale for role in copies.roles[2:]] == [50, 50, 50, None]
    assert (copies.roles[5].leader, copies.roles[5].behind) == (True, (2, 3, 4))
    assert copies.start() == Position.parse(copies, "r2 A7 B12 C8 D8 E8 F9 A:body:C turn:A")
    even = even_fight(game, TACTICIANS, fights=4)
    assert (even.foe, even.beside) == ("thug", ("cutthroat",))


def test_the_shipped_scenes_are_varied():
    scenes = [load_scene(name) for name in shipped("scenes")]
    sizes = {tuple(sorted(map(len, scene.sides))) for scene in scenes}
    armed = {sum(any(f.weapon for f in side) for side in scene.sides) for scene in scenes}
    assert len(scenes) >= 12
    assert {(1, 2), (2, 2), (2, 3), (3, 3), (4, 4)} <= sizes
    assert armed == {0, 1, 2}


@pytest.mark.parametrize(
    "name", [name for name in shipped("scenes") if not Game.of(load_scene(name)).has_roles]
)
def test_each_shipped_scene_is_roughly_even(name):
    found = forecast(Game.of(load_scene(name)).start(), TACTICIANS, 400)
    assert 28 < found.score.value < 72
    assert found.draw.value < 10


def test_the_command_gives_each_side_its_agent(cli):
    arguments = "forecast", "arrest", "--level", "random", "--fights", 200, "--json"
    party, foes = (cli(*arguments, side, "tactician").json for side in ("--party", "--foes"))
    assert [side["agent"] for side in party["sides"]] == ["tactician", "random"]
    assert party["win"]["low"] > foes["win"]["high"]
    assert [fighter["name"] for fighter in party["sides"][0]["fighters"]] == ["guard", "guard 2"]


def test_the_command_names_the_even_number(cli):
    arguments = "forecast", "city-gate", "--level", "brawler", "--copies-of", "thug", "--fights", 99
    even = cli(*arguments, "--json").json["even"]
    nearest = min(even["copies"], key=lambda copies: abs(copies["score"]["value"] - 50))
    assert (even["foe"], even["count"]) == ("thug", nearest["count"])
    assert f"Nearest to even: {even['count']} × thug" in cli(*arguments).stdout


def test_the_command_takes_rules_and_a_level(cli, tmp_path):
    (tmp_path / "rules.yaml").write_text("round_limit: 1")
    result = cli("forecast", "arrest", "--rules", tmp_path / "rules.yaml", "--fights", 5, "--json")
    assert result.json["draw"]["value"] == 100


def test_without_a_scene_the_command_lists_them(cli):
    listed = cli("forecast").stdout
    assert all(name in listed for name in shipped("scenes"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["city-gat"], "Did you mean 'city-gate'?"),
        (["arrest", "--level", "vetran"], "Did you mean 'veteran'?"),
        (["arrest", "--copies-of", "gard"], "Did you mean 'guard'?"),
        (["arrest", "--even", "--position", "r2"], "cannot take --position"),
    ],
)
def test_mistakes_are_explained(cli, arguments, message):
    result = cli("forecast", *arguments)
    assert result.status == 2
    assert message in result.stderr
