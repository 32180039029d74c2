"""The figures that a script's conditions can read."""

from ..kernel.codes import ACTIONS, BREAK_GRIP, INTERCEPT, STRIKE
from ..kernel.compiling import compiled
from ..kernel.layout import IN, NONE, Rulebook, State
from ..kernel.pools import action_pool
from ..kernel.prospects import land_chance
from ..kernel.roles import in_contact, is_held, is_throat_held
from ..model.fighters import SKILLS

PLAIN = (
    *SKILLS,
    "health",
    "breath",
    "tokens",
    "damage",
    "close_penalty",
    "round",
    "allies",
    "armed",
    "prone",
    "held",
    "throat_held",
    "contact",
    "engaged",
    "approached",
    "holds_body",
    "holds_throat",
    "holds_another",
    "held_by_another",
)
(
    HEALTH, BREATH, TOKENS, DAMAGE, CLOSE_PENALTY, ROUND, ALLIES, ARMED, PRONE, HELD, THROAT_HELD,
    CONTACT, ENGAGED, APPROACHED, HOLDS_BODY, HOLDS_THROAT, HOLDS_ANOTHER, HELD_BY_ANOTHER, CHANCES,
) = range(len(SKILLS), len(PLAIN) + 1)  # fmt: skip
DICE = CHANCES + len(ACTIONS)
OF_THE_FOE = DICE + len(ACTIONS)

_ROLLED = {ACTIONS[at]: at for at in (*range(STRIKE, BREAK_GRIP + 1), INTERCEPT)}
_OWN = {
    **{name: gauge for gauge, name in enumerate(PLAIN)},
    **{f"{name}_chance": CHANCES + action for name, action in _ROLLED.items()},
    **{f"{name}_dice": DICE + action for name, action in _ROLLED.items()},
}
GAUGES = _OWN | {f"foe_{name}": OF_THE_FOE + gauge for name, gauge in _OWN.items()}


@compiled
def read_gauge(rules: Rulebook, state: State, row: int, foe: int, gauge: int) -> float:
    """A gauge's figure: 1 or 0 for a yes or no, and a percentage for a chance."""
    if gauge >= OF_THE_FOE:
        row, foe, gauge = foe, row, gauge - OF_THE_FOE
    if gauge >= DICE:
        return float(action_pool(rules, state, row, foe, gauge - DICE))
    if gauge >= CHANCES:
        return 100 * land_chance(rules, state, row, foe, gauge - CHANCES)
    return float(_plain(rules, state, row, foe, gauge))


@compiled
def _plain(rules: Rulebook, state: State, row: int, foe: int, gauge: int) -> int:
    me = state.fighters[row]
    figure = 0
    if gauge < HEALTH:
        figure = me.skills[gauge]
    elif gauge == HEALTH:
        figure = me.health
    elif gauge == BREATH:
        figure = rules.breath - me.breath_lost
    elif gauge == TOKENS:
        figure = me.tokens
    elif gauge == DAMAGE:
        figure = me.damage
    elif gauge == CLOSE_PENALTY:
        figure = me.close_penalty
    elif gauge == ROUND:
        figure = state.round
    elif gauge == ARMED:
        figure = me.armed
    elif gauge == PRONE:
        figure = me.prone
    elif gauge == HELD:
        figure = is_held(state, row)
    elif gauge == THROAT_HELD:
        figure = is_throat_held(state, row)
    elif gauge == CONTACT:
        figure = in_contact(state, row, foe)
    elif gauge == ENGAGED:
        figure = me.contacts != 0
    elif gauge == APPROACHED:
        figure = state.approached == 1 and state.turn == row
    elif gauge == HOLDS_BODY:
        figure = me.grip == foe and me.on_throat == 0
    elif gauge == HOLDS_THROAT:
        figure = me.grip == foe and me.on_throat == 1
    elif gauge == HOLDS_ANOTHER:
        figure = me.grip != NONE and me.grip != foe
    else:
        for other in range(state.count):
            fighter = state.fighters[other]
            if gauge == ALLIES:
                figure += other != row and fighter.side == me.side and fighter.out == IN
            else:
                figure |= other != foe and fighter.grip == row
    return figure
