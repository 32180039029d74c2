"""A search of builds, in sentences and as data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from ....env.model.fighters import Fighter
from ....env.words import phrases, say
from ....eval.balance import Lab, naming
from ....eval.balance.book import skills_of
from ....eval.balance.duels import Challenge, engine
from ....eval.balance.prices import Purchase
from ....eval.builds import Search, Space, find_best, find_mix
from ....eval.builds.space import unread_skills
from ....eval.builds.verdict import PlayStyle, ignored_skills, mean_dice, play_styles, tied_skills
from ..outline import Group, Outline, Paragraph, Table, paragraphs
from . import words
from .data import FORMAT, plain
from .sources import Sources
from .words import columns

RARE = 0.05  # uses in a fight
MOST_TIES = 8


@dataclass(frozen=True)
class BuildsReport:
    search: Search
    play_styles: list[PlayStyle]
    present: float | None
    """For points on top of a sheet, what it scores without them."""

    @classmethod
    def of(cls, space: Space, enemies: Sequence[Fighter], lab: Lab) -> "BuildsReport":
        """The best build against the enemies, or with none the equilibrium."""
        search = find_best(space, enemies, lab) if enemies else find_mix(space, lab)
        present = None
        if space.budget.on_top and enemies:
            duels = [Challenge(space.budget.like, foe, side) for foe in enemies for side in (0, 1)]
            present = fmean(score for score in lab.scores(duels, space.rules) if score is not None)
        return cls(search, play_styles(search, lab), present)

    def as_json(self) -> Any:
        search = self.search
        result = plain(
            {
                "format": FORMAT,
                "engine": engine(),
                "rules": search.space.rules.changes(),
                "points": search.space.budget.points,
                "builds": len(search.space.builds),
                "duels": search.duels,
                "verdict": self._verdict(),
                "mix": [
                    {"sheet": sheet, "share": share, "scores": scores, "plays": style}
                    for (sheet, share), scores, style in zip(
                        search.mix, search.table, self.play_styles, strict=True
                    )
                ],
                "best_reply": search.best_reply,
                "runners_up": search.runners_up,
                "ties": search.ties,
                "unread_skills": unread_skills(search.space.budget, search.space.rules),
                "enemies": None if search.is_equilibrium else [foe for foe, _ in search.opponents],
                "present_score": self.present,
                "mean_dice": mean_dice(search),
                "ignored_skills": ignored_skills(search),
            }
        )
        for entry, (_, share) in zip(result["mix"], search.mix, strict=True):
            entry["share"] = share  # unrounded, so that the shares sum to one
        return result

    def outline(self, sources: Sources) -> Outline:
        search, space = self.search, self.search.space
        lede = [
            say("balance.under", rules=sources.rules_name),
            say("builds.lede", builds=len(space.builds), duels=search.duels),
            say(
                "builds.notation",
                skills="/".join(words.name_of("skill", key) for key in space.skills),
            ),
        ]
        if fixed := self._extras(space.builds[0], varying=False):
            lede.append(say("builds.common", traits=fixed))
        unsold = [naming.trait(s) for s in skills_of(space.rules) if s not in space.skills]
        unsold += [
            naming.action(name)
            for name in space.rules.trained
            if Purchase("techniques", name) not in space.budget.costs
        ]
        if unsold:
            lede.append(say("builds.unsold", things=list(map(naming.quoted, unsold))))
        sections = [self._mix()]
        if len(search.opponents) > 1:
            sections.append(self._table())
        if others := [one for one in search.runners_up if one.sheet not in search.ties]:
            rows = [(self._name(sheet), words.score(score)) for sheet, score in others]
            lead = Paragraph(say(f"builds.others.{'mix' if search.is_equilibrium else 'enemies'}"))
            table = Table(columns("build", "score"), rows)
            sections.append(Group(say("builds.title.others"), [lead, table]))
        title = say(
            f"builds.title.{'next' if space.budget.on_top else 'all'}", n=space.budget.points
        )
        return Outline(title, " ".join(lede), self._verdict(), sections)

    def _verdict(self) -> str:
        return " ".join([self._best(), *self._ties()])

    def _ties(self) -> Iterator[str]:
        search, space = self.search, self.search.space
        if search.ties:
            names = [self._name(sheet) for sheet in search.ties[:MOST_TIES]]
            more = len(search.ties) - len(names)
            names += [say("builds.ties.more", n=more)] * bool(more)
            key = "builds.ties.one" if len(search.mix) == 1 else "builds.ties.mix"
            yield say(key, builds=names, n=len(search.ties))
        if search.ties and len(search.mix) == 1 and (skills := tied_skills(search)):
            yield say("builds.ties.skills", skills=[naming.trait(skill) for skill in skills])
        if unread := unread_skills(space.budget, space.rules):
            yield say("builds.unread", skills=[naming.trait(skill) for skill in unread])

    def _best(self) -> str:
        search, best = self.search, self._name(self.search.mix[0][0])
        if not search.is_equilibrium:
            names = [naming.fighter(foe.name) for foe, _ in search.opponents]
            foes = (
                phrases().listed(names) if len(names) < 4 else say("builds.enemies", n=len(names))
            )
            told = {"build": best, "foes": foes, "score": search.best_reply.score}
            if self.present is None:
                return say("builds.verdict.against", **told)
            return say("builds.verdict.next", bought=self._bought(), before=self.present, **told)
        if len(search.mix) > 1:
            return say("builds.verdict.mix", n=len(search.mix), build=best, share=search.mix[0][1])
        if not search.runners_up:
            return say("builds.verdict.alone", build=best)
        if search.ties:
            return say("builds.verdict.tied", build=best)
        rival, score = search.runners_up[0]
        told = {"rival": self._name(rival), "score": naming.beside(score, 50)}
        return say("builds.verdict.best", build=best, **told)

    def _mix(self) -> Group:
        search, lines = self.search, []
        if search.is_equilibrium:
            lines.append(say("builds.proof", score=search.best_reply.score))
        if not search.space.budget.on_top:
            unread = unread_skills(search.space.budget, search.space.rules)
            ignored = [naming.trait(s) for s in ignored_skills(search) if s not in unread]
            if ignored or not unread:
                lines.append(say(f"builds.{'ignored' if ignored else 'all_used'}", skills=ignored))
        rows = [
            (
                *(self._name(sheet), phrases().percent(share), _attacks(style)),
                *(words.shares(style.wins_by), words.number(style.rounds)),
            )
            for (sheet, share), style in zip(search.mix, self.play_styles, strict=True)
        ]
        header = columns("build", "share", "attacks", "wins_by", "rounds")
        return Group(say("builds.title.mix"), [*paragraphs(*lines), Table(header, rows, (0, 2, 3))])

    def _table(self) -> Group:
        search = self.search
        name = self._name if search.is_equilibrium else lambda foe: words.fighter(foe.name)
        rows = [
            (name(foe), *(words.score(scores[at]) for scores in search.table))
            for at, (foe, _) in enumerate(search.opponents[: words.MOST_NAMED])
        ]
        header = [*columns("opponent"), *(self._name(sheet) for sheet, _ in search.mix)]
        blocks = Paragraph(say("builds.table")), Table(header, rows)
        return Group(say("builds.title.table"), blocks)

    def _name(self, sheet: Fighter) -> str:
        return ", ".join([sheet.name, *self._extras(sheet, varying=True)])

    def _extras(self, sheet: Fighter, varying: bool) -> list[str]:
        """Beside the skills: what is for sale, or else what all the builds share."""
        sold = {good.key for good in self.search.space.budget.costs}
        traits = words.skills(sheet) | words.traits(sheet)
        return [
            told
            for key, told in traits.items()
            if told and (key in sold) == varying and key not in self.search.space.skills
        ]

    def _bought(self) -> list[str]:
        old, new = self.search.space.budget.like, self.search.mix[0][0]
        space = self.search.space
        more = {
            key: new.all_skills[key] - space.rules.skill_of(old, key)
            for key in space.skills
            if key in new.all_skills
        }
        more["health"] = new.health - old.health
        bought = [f"{phrases().text(naming.trait(key))} +{n}" for key, n in more.items() if n]
        had, has = words.traits(old), words.traits(new)
        bought += [told for key, told in has.items() if key != "health" and told != had.get(key)]
        return bought or [say("builds.nothing")]


def _attacks(style: PlayStyle) -> str:
    made = {name: uses for name, uses in style.attacks.items() if uses >= RARE}
    return ", ".join(f"{words.action(name)} {words.number(n)}" for name, n in made.items()) or "–"
