"""Where each kind of finding is best shown: in which duel, and at whose choice of what."""

from dataclasses import dataclass, replace

from ...env.model import kinds
from ...env.model.rules import Rules
from .analysis import Analysis
from .book import readers_of
from .causes import Cause, heads_of
from .examples import Example, Sought, find_example
from .findings import Finding
from .lab import Lab
from .levers import Fault
from .repertoire import blows_of
from .settings import with_trait
from .study import Pairing
from .trials import unlike


@dataclass(frozen=True)
class Shown:
    cause: Cause
    analysis: Analysis
    pairing: Pairing
    example: Example


def show(cause: Cause, analysis: Analysis, lab: Lab) -> Shown:
    lead, study, found = cause.lead, analysis.study, []
    cases, slot = list(lead.cases), lead.evidence.get("priced", "")
    if lead.kind in ("weak", "best_equipment"):
        cases.sort(key=lambda p: p.fighter == p.opponent)
    if lead.kind == "best_equipment":
        cases.sort(key=lambda p: getattr(study.fighters[p.fighter], slot) != lead.subject)
    pairings = unlike(cases, 2 if lead.kind in ("trap", "dominant") else 1)
    asked = [(pairing, _sought(lead, analysis, pairing)) for pairing in pairings]
    for attack in study.plans[lead.subject] if lead.kind == "weak" else ():
        asked.append((pairings[0], asked[0][1]._replace(action=attack)))
    for pairing, sought in dict.fromkeys(asked):
        game = study.game(pairing.duel)
        if lead.kind == "best_equipment":
            sheets = list(game.fighters)
            sheets[pairing.side] = with_trait(sheets[pairing.side], slot, lead.subject)
            game = replace(game, fighters=tuple(sheets))
        example = find_example(game, sought, lab)
        found.append(Shown(cause, analysis, pairing, example))
        if example.shows_it:
            return found[-1]
    return found[0]


def _sought(lead: Finding, analysis: Analysis, pairing: Pairing) -> Sought:
    study, side = analysis.study, pairing.side
    match lead.kind:
        case "dead":
            return Sought(side, lead.subject)
        case "no_choice":
            return Sought(side, lead.evidence["others"][0])
        case "trap":
            situation = lead.evidence["situation"].code.rpartition(".")[2]
            return Sought(side, lead.subject, False, (lead.evidence["better"],), situation)
        case "weak" | "dominant":
            head = commonest(heads_of(lead.subject, study), analysis, pairing)
            others = tuple(sorted(study.ban_of(lead.subject)))
            return Sought(side, head, lead.kind == "dominant", others)
    actions = list(blows_of(study.rules))
    match lead.kind:
        case "best_skill" | "dump_skill":
            readers = [place.row for place in readers_of(study.rules)[lead.subject]]
            actions = [name for name in readers if name in study.rules.actions] or actions
        case "standoff" if lead.evidence["both_wait"]:
            at_once = {move.action for move in study.game(pairing.duel).start().moves()}
            actions = [blow for blow in actions if blow in at_once]
        case "best_equipment":
            actions = _affected_by(lead, study.rules) or actions
            if lead.evidence["priced"] == "clothing":  # it is the opponent who must get through it
                pairing = Pairing(pairing.opponent, pairing.fighter, 1 - side)
    action = commonest(actions or ["approach"], analysis, pairing)
    return Sought(pairing.side, action, None, ("wait",) * (lead.kind == "standoff"))


def _affected_by(item: Finding, rules: Rules) -> list[str]:
    if item.evidence["priced"] == "weapon":
        return [name for name, its in rules.own_techniques.items() if its.does("weapon_wound")]
    worn = rules.clothing[item.subject]
    terms = {"clothing": worn.body, "throat_clothing": worn.throat}
    is_armour = worn.soak > 0 or worn.soak_dice > 0
    return [
        name
        for name, its in rules.own_techniques.items()
        if any(map(terms.get, its.terms))
        or (is_armour and kinds.injures(its, rules) and not its.pierces)
    ]


def commonest(actions: list[str], analysis: Analysis, pairing: Pairing) -> str:
    uses = analysis.survey.record(pairing).uses[pairing.side]
    return max(actions, key=lambda one: (uses.get(one, 0), analysis.survey.is_legal(one, pairing)))


def show_the_fault(found: Shown, fault: Fault | None, lab: Lab) -> Shown:
    """In a chain of actions, the one at fault need not be the one that was looked at first."""
    sought, game = found.example.sought, found.example.position.game
    if not fault or fault.action == sought.action:
        return found
    again = sought._replace(action=fault.action, is_best=fault.kind.startswith("strong"), rivals=())
    example = find_example(game, again, lab)
    return replace(found, example=example) if example.shows_it else found
