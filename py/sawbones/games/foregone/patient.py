"""A traveller's three pools, three kinds of harm and First Aid tier, and the party's supplies."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from sawbones.engine.forms import Number, Pick, Toggle, choices_of, saved
from sawbones.engine.limits import Between
from sawbones.engine.play import Position, Scene
from sawbones.engine.table import Character, Standing, in_play, mark, on_sheet

from . import tables
from .house_rules import TrailRules

DEEPEST_POOL = 200
MOST_PENDING = 20
MOST_SUPPLIES = 999

TIER = Pick("First Aid tier", choices_of(*tables.TIERS), default="low")
_DAYS = Number("{part} days left", 0, tables.MOST_DAYS, default=0, leap=5)
_TREATED = Toggle("{part} treated", default=False, help="It heals only while this is ticked.")
_HAD_FIRST_AID = Toggle(
    "{part}: first aid is used up", default=False, help="When it is ticked, nobody can try again."
)


Points = Annotated[int, Between(-DEEPEST_POOL, DEEPEST_POOL)]


@dataclass
class Pool:
    now: Points
    full: Annotated[int, Between(1, DEEPEST_POOL)]
    # The points that it had, if an edit has pressed them to a limit, in case that is taken back.
    cut_from: Annotated[list[Points], Between(0, 1)] = field(default_factory=list)


def _usual_pool(name: str) -> Pool:
    return Pool(tables.USUAL_POOLS[name], tables.USUAL_POOLS[name])


@dataclass
class Harm:
    days: int = in_play(_DAYS)
    treated: bool = in_play(_TREATED)
    had_first_aid: bool = mark(_HAD_FIRST_AID)
    pending: int = in_play(Number("{part} levels due after the combat", 0, MOST_PENDING, default=0))

    def level(self, house: TrailRules) -> int:
        return tables.level_at(self.days, house.level_drops)

    def in_effect(self, house: TrailRules, more_levels: int = 0) -> "Harm":
        """Return it as it will be once what is pending has taken effect."""
        level, levels = self.level(house), self.pending + more_levels
        days = self.days + sum(tables.ADDED_DAYS[level + 1 : level + 1 + levels])
        is_worst = level + levels > tables.WORST_LEVEL or days > tables.MOST_DAYS
        return Harm(tables.MOST_DAYS if is_worst else days) if levels else self


@dataclass
class Patient:
    blood: Pool = field(default_factory=lambda: _usual_pool("blood"))
    sweat: Pool = field(default_factory=lambda: _usual_pool("sweat"))
    tears: Pool = field(default_factory=lambda: _usual_pool("tears"))
    injury: Harm = field(default_factory=Harm)
    wound: Harm = field(default_factory=Harm)
    illness: Harm = field(default_factory=Harm)
    tier: Literal["low", "mid", "high", "expert"] = on_sheet(TIER.but(section="Skill"))

    @property
    def pools(self) -> dict[str, Pool]:
        return {"blood": self.blood, "sweat": self.sweat, "tears": self.tears}

    @property
    def harm(self) -> dict[str, Harm]:
        return {"injury": self.injury, "wound": self.wound, "illness": self.illness}

    @property
    def is_dead(self) -> bool:
        return self.is_out and any(pool.now <= -pool.full for pool in self.pools.values())

    @property
    def is_out(self) -> bool:
        return min(self.blood.now, self.sweat.now, self.tears.now) <= 0

    @property
    def standing(self) -> Standing:
        return "up" if not self.is_out else "dead" if self.is_dead else "out"

    @property
    def untreated(self) -> list[str]:
        return [
            track
            for track in tables.TREATABLE
            if self.harm[track].days and not self.harm[track].treated
        ]

    def is_healing(self, track: str) -> bool:
        harm: Harm = getattr(self, track)
        return harm.days > 0 and (harm.treated or track == "illness") and not self.is_dead

    def tears_cost(self, house: TrailRules) -> int:
        return tables.TEARS_COST[self.injury.treated][self.injury.level(house)]

    def sweat_cost(self, house: TrailRules) -> int:
        return [0, *house.illness_costs][self.illness.level(house)]

    def lost_to_wound(self, pool: str, house: TrailRules) -> int:
        if not self.wound.days or pool not in tables.OFF_THE_MAXIMUM:
            return 0
        return tables.OFF_THE_MAXIMUM[pool][self.wound.treated][self.wound.level(house)]

    def cap(self, pool: str, house: TrailRules) -> int:
        full: int = getattr(self, pool).full
        return max(full - self.lost_to_wound(pool, house), min(house.cap_floor, full))

    def is_capped_out(self, house: TrailRules) -> bool:
        """Whether the wound leaves no room in a pool, so that they can't be awake."""
        return not all(self.cap(pool, house) for pool in tables.OFF_THE_MAXIMUM)

    def can_regain(self, house: TrailRules) -> list[str]:
        """The pools that are below their caps, the emptiest first."""
        pools = self.pools
        below = [name for name, pool in pools.items() if pool.now < self.cap(name, house)]
        return sorted(below, key=lambda name: pools[name].now / pools[name].full)


def _stock(label: str) -> int:
    return saved(Number(label, 0, MOST_SUPPLIES, default=0, section="What the party carries"))


@dataclass
class Supplies:
    bandage: int = _stock("Bandages")
    improvised_bandage: int = _stock("Improvised bandages")
    splint: int = _stock("Splints")
    improvised_splint: int = _stock("Improvised splints")
    sutures: int = _stock("Sutures")
    burning_stick: int = _stock("Burning sticks")
    gunpowder: int = _stock("Gunpowder")


Traveller = Character[Patient]
Trail = Position[Patient, TrailRules, Supplies]
TrailScene = Scene[Patient, TrailRules, Supplies]
