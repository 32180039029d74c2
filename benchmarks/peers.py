"""The peers that Randori is measured against, and a duel as an OpenSpiel game."""

import functools
import time
from typing import Any

import gymnasium
import numpy as np
import pyspiel
from open_spiel.python.algorithms.value_iteration import value_iteration

from randori.env import ACTIONS, Game
from randori.env.kernel import legality, pools, roles, turns
from randori.env.kernel.layout import DEFENCE_ROLL, MAX_DICE, NONE, OVER, ROLL, STATE
from randori.env.kernel.tables import rulebook

KIND = pyspiel.GameType


class SpielDuel(pyspiel.Game):  # type: ignore[misc]
    """It calls the compiled kernel, so the comparison is of solvers and not of rules code."""

    def __init__(self, game: Game) -> None:
        kind = KIND(
            short_name="randori",
            long_name="A Randori duel",
            dynamics=KIND.Dynamics.SEQUENTIAL,
            chance_mode=KIND.ChanceMode.EXPLICIT_STOCHASTIC,
            information=KIND.Information.PERFECT_INFORMATION,
            utility=KIND.Utility.ZERO_SUM,
            reward_model=KIND.RewardModel.TERMINAL,
            max_num_players=2,
            min_num_players=2,
            provides_information_state_string=False,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        sizes = pyspiel.GameInfo(len(ACTIONS), MAX_DICE + 1, 2, -1.0, 1.0, 0.0, 10_000)
        super().__init__(kind, sizes, {})
        self.opening, self.rules = game.opening, rulebook(game.rules)[0]

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielDuel) -> None:
        super().__init__(game)
        self.states = game.opening.copy()

    def current_player(self) -> Any:
        phase = self.states["phase"].item()
        if phase in (ROLL, DEFENCE_ROLL):
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if phase == OVER else roles.mover(self.states[0])

    def _legal_actions(self, player: int) -> list[int]:
        moves = legality.legal_moves(self.get_game().rules, self.states[0])
        return [move for move in range(len(ACTIONS)) if moves[0] >> move & 1]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        rules = self.get_game().rules
        dice = pools.pending_dice(rules, self.states[0])
        return list(
            enumerate(
                rules["odds"][rules["first_odds"][dice] :][: rules["most"][dice] + 1].tolist()
            )
        )

    def _apply_action(self, action: int) -> None:
        rolls = self.states["phase"].item() in (ROLL, DEFENCE_ROLL)
        (turns.roll if rolls else turns.play)(self.get_game().rules, self.states[0], action)

    def is_terminal(self) -> bool:
        return bool(self.states["phase"].item() == OVER)

    def returns(self) -> list[float]:
        winner = self.states["winner"].item()
        return [0.0, 0.0] if winner == NONE else [1.0 - 2 * winner, 2 * winner - 1.0]

    def __str__(self) -> str:
        return self.states.tobytes().rstrip(b"\0").hex()


def spiel_value(game: Game) -> tuple[float, int]:
    """A duel's value by OpenSpiel's value iteration, and the states that it visited."""
    wrapped = SpielDuel(game)
    values = value_iteration(wrapped, -1, 1e-12, cyclic_game=True)
    return values[str(wrapped.new_initial_state())], len(values)


def recursive_value(game: Game) -> float:
    """A duel's value by plain memoised recursion over the same kernel."""
    rules = game.rulebook[0]

    def after(key: bytes, step: Any, choice: int) -> float:
        states = np.frombuffer(bytearray(key), STATE)
        step(rules, states[0], choice)
        return value(states.tobytes())

    @functools.cache
    def value(key: bytes) -> float:
        state = np.frombuffer(bytearray(key), STATE)[0]
        if state["phase"] == OVER:
            return 0.0 if state["winner"] == NONE else 1.0 - 2 * int(state["winner"])
        if state["phase"] in (ROLL, DEFENCE_ROLL):
            dice = pools.pending_dice(rules, state)
            rolls = range(rules["most"][dice] + 1)
            return sum(pools.odds(rules, dice, n) * after(key, turns.roll, n) for n in rolls)
        legal = legality.legal_moves(rules, state)[0]
        values = [after(key, turns.play, move) for move in range(len(ACTIONS)) if legal >> move & 1]
        return min(values) if roles.mover(state) else max(values)

    return value(game.opening.tobytes())


def pig_decisions_a_second(games: int = 3000) -> float:
    """Random play of OpenSpiel's C++ Pig. Only the play is timed, not the counting."""
    pig = pyspiel.load_game("pig")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    states, began = [pig.new_initial_state() for _ in range(games)], time.process_time()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    seconds = time.process_time() - began
    return sum(step.player >= 0 for state in states for step in state.full_history()) / seconds


def taxi() -> gymnasium.Env[Any, Any]:
    return gymnasium.make(max(name for name in gymnasium.registry if name.startswith("Taxi-")))
