"""Hits, perils, the end of a combat, and healing with time."""

from functools import partial

from sawbones.engine import words
from sawbones.engine.actions.waiting import EndFight
from sawbones.engine.forms import Choice, Number, Pick, choices_of
from sawbones.engine.limits import DAY
from sawbones.engine.play import About, Action, Happened, Timer, entered, victims
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Rule, Term

from . import rulebook as rules
from . import tables
from .events import (
    Capped,
    HarmIsNow,
    Healed,
    LevelDropped,
    PendingDropped,
    Suffered,
)
from .life_force import POINTS, lose, total
from .patient import MOST_PENDING, Trail, TrailScene, Traveller

COMBAT = "combat"
NORMAL_HIT = Happened("{name} takes normal damage, which adds no injury or wound.")


class Blow(Action):
    """Harm that lands on one or several."""

    who: list[str] = entered(victims)

    def land(self, scene: TrailScene, victim: Traveller) -> None:
        raise NotImplementedError

    def land_on_all(self, scene: TrailScene) -> None:
        for victim in [scene.living(who) for who in self.who]:
            self.land(scene, victim)

    def refuse_if_idle(self, scene: TrailScene, track: str) -> None:
        if all(scene[who] == scene.before[who] for who in self.who):
            names = words.listed(scene[who].name for who in self.who)
            raise Refusal(f"The {track} of {names} is already as bad as it can get.")


def _damage(_trail: Trail, so_far: "Hit") -> Pick:
    damages = [
        Choice(damage, words.label(damage), f"+{n} {so_far.track}" if n else f"no {so_far.track}")
        for damage, n in tables.LEVELS_FROM.items()
    ]
    return Pick("Damage", damages, place="buttons")


_ATTACKS = [
    Choice(it, words.label(it), f"adds {harm} levels") for it, harm in tables.HARM_FROM.items()
]
_BLOOD = POINTS.but(
    label="Blood lost", low=0, default=0, grid=(*range(11), 12, 15, 20, 25, 30, 40), place="folded"
)


class Hit(Blow, id="hit", about=About("Hit")):
    attack: str = entered(Pick("Attack", _ATTACKS, default="shooting", remember="attack"))
    blood: int = entered(_BLOOD)
    damage: str = entered(_damage)

    @property
    def track(self) -> str:
        return tables.HARM_FROM[self.attack]

    def land(self, scene: TrailScene, victim: Traveller) -> None:
        scene.start_fight(COMBAT, rules.COMBAT)
        if self.blood:
            lose(scene, victim, "blood", self.blood)
        if not victim.patient.is_dead and (levels := tables.LEVELS_FROM[self.damage]):
            suffer(scene, victim, self.track, levels, rules.CAUSES)
        elif not self.blood:
            scene.record(victim, NORMAL_HIT, rules.CAUSES)

    def play(self, scene: TrailScene) -> None:
        self.land_on_all(scene)
        if tables.LEVELS_FROM[self.damage]:
            self.refuse_if_idle(scene, self.track)


class Peril(Blow, id="peril", about=About("Peril", offered="hit_sheet")):
    track: str = entered(Pick("Harm", choices_of(*tables.TRACKS), default="injury"))
    levels: int = entered(
        Number("Levels added", 1, MOST_PENDING, grid=tables.LEVELS, place="buttons")
    )

    def land(self, scene: TrailScene, victim: Traveller) -> None:
        suffer(scene, victim, self.track, self.levels, rules.PERILS)

    def play(self, scene: TrailScene) -> None:
        self.land_on_all(scene)
        self.refuse_if_idle(scene, self.track)


class EndCombat(EndFight, id="end_fight", about=About("End the combat")):
    def play(self, scene: TrailScene) -> None:
        if not scene.table.fights:
            raise Refusal("No combat is on.")
        scene.end_fights(rules.PENDING)  # settling then brings the pending harm into effect


def suffer(scene: TrailScene, victim: Traveller, track: str, levels: int, by: Rule) -> None:
    harm, waits = victim.patient.harm[track], bool(scene.table.fights)
    levels = min(levels, MOST_PENDING - harm.pending)
    harm.pending += levels
    scene.cite(rules.COMBAT)
    scene.record(victim, Suffered(track, levels, harm.pending if waits else 0), by)
    if not waits:
        _take_effect(scene, victim, track)


def _take_effect(scene: TrailScene, victim: Traveller, track: str) -> None:
    harm = victim.patient.harm[track]
    level, levels, harm.pending = harm.level(scene.house_rules), harm.pending, 0
    if victim.patient.is_dead:
        scene.record(victim, PendingDropped(track), rules.TRACKS)
        return
    gained = tables.LEVELS[level : level + levels]
    terms = [Term("days left", harm.days)]
    terms += [Term(f"level {it}", tables.ADDED_DAYS[it], rules.DAYS) for it in gained]
    harm.days = min(total(terms), tables.MOST_DAYS) if len(gained) == levels else tables.MOST_DAYS
    if harm.days != total(terms):
        terms.append(Term(f"the worst is {harm.days} days", harm.days - total(terms), rules.DAYS))
    harm.treated = harm.had_first_aid = False
    tell_harm(scene, victim, track, "{name} now has", rules.DAYS, terms)


def tell_harm(
    scene: TrailScene, victim: Traveller, track: str, opening: str, by: Rule, terms: list[Term]
) -> None:
    harm = victim.patient.harm[track]
    level = harm.level(scene.house_rules)
    scene.cite(rules.LEVEL_DROPS)
    treated = harm.treated and level > 0
    scene.record(
        victim, HarmIsNow(opening, track, level, harm.days, treated, harm.pending), by, terms
    )


def _heal_a_day(track: str, scene: TrailScene, traveller: Traveller) -> None:
    harm = traveller.patient.harm[track]
    level = harm.level(scene.house_rules)
    harm.days -= 1
    if not harm.days:
        scene.record(traveller, Healed(track), rules.HEALING)
    elif (lower := harm.level(scene.house_rules)) < level:
        scene.record(traveller, LevelDropped(track, lower), rules.LEVEL_DROPS)


TIMERS = {
    track: Timer(partial(_heal_a_day, track), f"The next day comes off the {track} in", heals=True)
    for track in tables.TRACKS
}


def settle(scene: TrailScene, traveller: Traveller) -> None:
    patient = traveller.patient
    for track, harm in patient.harm.items():
        if harm.pending and not scene.table.fights:
            _take_effect(scene, traveller, track)
        harm.treated = harm.treated and harm.days > 0
        harm.had_first_aid = harm.had_first_aid and harm.treated
        traveller.keep_timer(track, DAY if patient.is_healing(track) else 0)
    if patient.wound.days:
        for pool in tables.OFF_THE_MAXIMUM:
            _apply_cap(scene, traveller, pool)


def _apply_cap(scene: TrailScene, traveller: Traveller, name: str) -> None:
    patient, house = traveller.patient, scene.house_rules
    pool, cap = patient.pools[name], patient.cap(name, house)
    if pool.now > cap:
        lost = patient.lost_to_wound(name, house)
        terms = [Term("maximum", pool.full), Term("the wound", -lost, rules.WOUNDS)]
        if cap != total(terms):
            terms.append(Term(f"no lower than {cap}", cap - total(terms), rules.CAP_FLOOR))
        scene.record(traveller, Capped(name, pool.now, cap), rules.CAPS, terms)
        pool.now = cap
