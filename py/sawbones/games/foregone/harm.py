"""Hits, perils, harm taking effect, and healing with time."""

from functools import partial

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick, choices_of
from sawbones.engine.limits import DAY
from sawbones.engine.play import About, Action, Event, Happened, Timer, Weight, entered, victims
from sawbones.engine.table import Rule, Term, limited

from . import rulebook as rules
from . import tables
from .life_force import POINTS, Lost, change_pool
from .patient import MOST_PENDING, Trail, TrailScene, Traveller

COMBAT = "combat"
NORMAL_HIT = Happened("{name} takes normal damage, which adds no injury or wound.")


def levels_of(count: int, track: str) -> str:
    return words.plural(count, f"{track} level")


class TooLate(Event, new_values={"{track}_pending": 0}):
    sentence = "{name} is dead, so the new {track} never takes effect."
    track: str


class Pending(Event, new_values={"{track}_pending": "levels"}):
    track: str
    levels: int

    def words(self, name: str) -> str:
        return f"{name} now has {levels_of(self.levels, self.track)} due after the combat."


_LEVEL_AND_DAYS = {"{track}": "level", "{track}_days": "days", "{track}_treated": "treated"}


class HarmIsNow(Event, new_values=_LEVEL_AND_DAYS | {"{track}_pending": "pending"}):
    track: str
    level: int
    days: int
    treated: bool
    pending: int

    @property
    def weight(self) -> Weight:
        return Weight.NEWS if self.level else Weight.GRAVE

    def words(self, name: str) -> str:
        if not self.level:
            return f"{name}'s {self.track} has healed."
        level, days = f"{name}'s {self.track} is level {self.level}", words.plural(self.days, "day")
        if self.track not in tables.TREATABLE:
            return f"{level}, with {days} to heal."
        if self.treated:
            return f"{level} and treated, with {days} to heal."
        return f"{level} and untreated, with {days} to heal once treated."


def _damage(_trail: Trail, so_far: "Hit") -> Pick:
    track = tables.HARM_FROM[so_far.attack]
    damages = [
        Choice(damage, words.label(damage), f"+{words.plural(n, 'level')}" if n else f"no {track}")
        for damage, n in tables.LEVELS_FROM.items()
    ]
    return Pick("Damage", damages, place="buttons")


_ATTACKS = [
    Choice(cause, words.label(cause), f"causes {to}") for cause, to in tables.HARM_FROM.items()
]
_BLOOD = POINTS.but(label="Blood lost", low=0, default=0, grid=range(100))
_LEVELS = Number("Levels added", 1, MOST_PENDING, grid=tables.LEVELS, place="buttons")


class Hit(Action, id="hit", about=About("Hit")):
    who: list[str] = entered(victims)
    attack: str = entered(Pick("Attack", _ATTACKS, default="shooting", remember="attack"))
    blood: int = entered(_BLOOD)
    damage: str = entered(_damage)

    def play(self, scene: TrailScene) -> None:
        track, levels = tables.HARM_FROM[self.attack], tables.LEVELS_FROM[self.damage]
        scene.start_fight(COMBAT, rules.COMBAT)
        scene.cause = self.attack
        for victim in map(scene.living, self.who):
            if self.blood:
                change_pool(scene, victim.id, Lost, "blood", Term("lost", -self.blood))
            if levels and not victim.patient.is_dead:
                suffer(scene, victim, track, levels, rules.CAUSES)
            elif not self.blood:
                scene.record(victim, NORMAL_HIT, rules.CAUSES)


class Peril(Action, id="peril", about=About("Peril", offered="hit_sheet", icon="mountain-snow")):
    who: list[str] = entered(victims)
    track: str = entered(Pick("Harm", choices_of(*tables.TRACKS), default="injury"))
    levels: int = entered(_LEVELS)

    def play(self, scene: TrailScene) -> None:
        scene.cause = self.track
        for victim in map(scene.living, self.who):
            suffer(scene, victim, self.track, self.levels, rules.PERILS)


def suffer(scene: TrailScene, victim: Traveller, track: str, levels: int, by: Rule) -> None:
    harm = victim.patient.harm[track]
    harm.pending = min(MOST_PENDING, harm.pending + levels)
    scene.cite(by, rules.COMBAT, rules.PENDING, rules.DAYS, rules.LEVEL_DROPS)
    if scene.table.fights:
        scene.record(victim, Pending(track, harm.pending), by)
    else:
        _take_effect(scene, victim, track)


def _take_effect(scene: TrailScene, victim: Traveller, track: str) -> None:
    was = victim.patient.harm[track]
    if victim.patient.is_dead:
        was.pending = 0
        scene.record(victim, TooLate(track), rules.TRACKS)
        return
    setattr(victim.patient, track, now := was.in_effect(scene.house_rules))
    added = Term("for the new levels", now.days - was.days, rules.DAYS)
    tell_harm(scene, victim, track, rules.DAYS, Term("days left", was.days), added)


def tell_harm(scene: TrailScene, victim: Traveller, track: str, by: Rule, *terms: Term) -> None:
    harm = victim.patient.harm[track]
    level = harm.level(scene.house_rules)
    scene.cite(rules.LEVEL_DROPS)
    event = HarmIsNow(track, level, harm.days, harm.treated and level > 0, harm.pending)
    scene.record(victim, event, by, terms)


def _heal_a_day(track: str, scene: TrailScene, traveller: Traveller) -> None:
    harm = traveller.patient.harm[track]
    level = harm.level(scene.house_rules)
    harm.days -= 1
    if harm.level(scene.house_rules) < level:
        tell_harm(scene, traveller, track, rules.HEALING)


TIMERS = {
    track: Timer(partial(_heal_a_day, track), f"The next day comes off the {track} in", heals=True)
    for track in tables.TRACKS
}


class Capped(Event, new_values={"{pool}": "cap"}):
    sentence = "{name} loses {lost} {pool:label}, as the wound caps it at {cap}."
    pool: str
    lost: int
    cap: int


def settle(scene: TrailScene, traveller: Traveller) -> None:
    patient, house = traveller.patient, scene.house_rules
    for track in tables.TRACKS:
        if getattr(patient, track).pending and not scene.table.fights:
            _take_effect(scene, traveller, track)
        harm = getattr(patient, track)
        harm.treated = harm.treated and harm.days > 0
        harm.had_first_aid = harm.had_first_aid and harm.treated
        traveller.keep_timer(track, DAY if patient.is_healing(track) else 0)
    for name in tables.OFF_THE_MAXIMUM if patient.wound.days else ():
        if (pool := getattr(patient, name)).now > (cap := patient.cap(name, house)):
            lost = patient.lost_to_wound(name, house)
            terms = [Term("maximum", pool.full), Term("the wound", -lost, rules.WOUNDS)]
            terms = limited(terms, f"no lower than {cap}", rules.CAP_FLOOR, low=cap)
            scene.record(traveller, Capped(name, pool.now - cap, cap), rules.CAPS, terms)
            pool.now, pool.cut_from = cap, []
    for name, pool in patient.pools.items():
        if pool.cut_from and -pool.full < pool.now < patient.cap(name, house):
            pool.cut_from = []  # the wound has eased, and a rising cap gives nothing back
