"""Playing steps on one character: all that a step can do."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from sawbones.engine import limits
from sawbones.engine.actions.wounds import inflict
from sawbones.engine.forms import Choice, Number, Pick, Text
from sawbones.engine.odds.advice import Tone, Toned
from sawbones.engine.play import AnyScene, Event, Happened
from sawbones.engine.table import Rule, Term, Wound, clone, counting
from sawbones.engine.table.wounds import MOST_PENALTY

from ..model.amounts import HIGHEST_ROLL, HIGHEST_SUM, MOST_DICE, amount_of, terms_of
from ..model.nouns import Decision, SheetNumber, Slot, State, Table
from ..model.parts import ANY, Track
from ..model.settings import Part, as_word, spaced
from .dice import handful
from .events import (
    FAIL,
    PASS,
    Blow,
    CameOut,
    Damaged,
    Faded,
    Healed,
    Move,
    Scarred,
    Slotted,
)
from .patient import Person
from .pen import Pen
from .program import Band, Body

MOST_REPEATS = 20  # of one choice
_WORK_OF_STEPS, _WORK_OF_A_ROLL = 60, 300
_STABLE = Happened("{name} is stable.")
_NO_BLOW = Blow()
_TONES: dict[str, Tone] = {PASS: "good", FAIL: "bad"}


class Stop(Exception):
    """Ends the rule that is being played."""


class Landing(NamedTuple):
    """What some damage or healing did to one track."""

    track: Track
    arrived: int
    lost: int  # or regained


def stat_key(track: Track) -> str:
    """The stat for the number that a track shows. Its own key is always its points left."""
    return f"taken_{track.key}" if track.counts_damage else track.key


class Run(Pen):
    def __init__(self, scene: AnyScene, person: Person, healer: Person | None = None) -> None:
        super().__init__(scene.house_rules.program, person)
        self.scene = scene
        self.helper = Run(scene, healer) if healer else None
        self.track = next(iter(self.program.tracks.values()), None)  # for a step that names none
        self.playing: Part | None = None
        self.landings: list[Landing] = []
        self.blow = _NO_BLOW  # what softened the hit, until its damage is told
        self.is_chosen = False  # the table asked for this, so its dice are the player's
        self.is_routine = False
        self._rolling_for = "amount"
        self.look_back()

    def look_back(self) -> None:
        if self.program.looks_back:
            self.snapshot = Body(self.program, clone(self.person))

    def rule(self, part_id: str) -> Rule:
        book: Any = self.scene.rules.book
        rule: Rule = book.for_part[part_id]
        return rule

    @property
    def by(self) -> Rule:
        return self.rule(self.playing.source if self.playing else "conditions")

    def record(self, event: Event, terms: Sequence[Term] = ()) -> None:
        self.scene.record(self.person, event, self.by, terms)

    @contextmanager
    def within(self, part: Part | None, **values: int) -> Iterator[None]:
        """Play under a part's name, with values that hold only meanwhile."""
        outer, hidden = self.playing, {name: self.values.get(name, 0) for name in values}
        self.playing = part
        self.values.update(values)
        try:
            yield
        finally:
            self.playing = outer
            self.values.update(hidden)

    def do(self, steps: str) -> None:
        self.scene.spend(self.work + _WORK_OF_STEPS)
        self.work = 0
        self.program.steps[steps](self)

    def play(self, part: Part, steps: str, **values: int) -> bool:
        """Return False if the steps said to stop."""
        with suppress(Stop), self.within(part, **values):
            self.scene.cite(self.by)
            self.do(steps)
            return True
        return False

    def fire(self, when: str) -> bool:
        """Play the rules for an occasion, and return False if one said to stop."""
        for trigger in self.program.on.get(when, ()):
            is_due = not self.patient.dead and self.has_work(trigger) and self.allows(trigger.if_)
            if is_due and not self.play(trigger, trigger.do):
                return False
        return True

    def react(self, when: str, amount: str, points: int, landings: Sequence[Landing]) -> None:
        """Play the rules that follow some damage or healing, each with what its track got."""
        for trigger in self.program.on.get(when, ()):
            own = [each for each in landings if trigger.track in (ANY, each.track.key)]
            if not (own or trigger.track == ANY):
                continue
            arrived = points if trigger.track == ANY else sum([each.arrived for each in own])
            lost = sum([each.lost for each in own])
            past = own[-1].arrived - own[-1].lost if own else 0
            with self.within(trigger, **{amount: arrived, "lost": lost, "left over": past}):
                if self.allows(trigger.if_) and self.standing_unaided() != "dead":
                    self.play(trigger, trigger.do)

    # Dice and choices

    def amount(self, formula: str, key: str = "amount") -> int:
        self._rolling_for = key
        return self.value(formula)

    def sum_of(self, text: str, key: str, times: int = 1) -> int:
        """Roll what a `SumField` has accepted, with its dice taken so many times."""
        self._rolling_for = key
        rolled = [self._roll(term.dice * times, term.sides) + term.bonus for term in terms_of(text)]
        return max(0, sum(rolled))

    def roll_dice(self, count: int, sides: int) -> int:
        sides = max(1, min(HIGHEST_ROLL, sides))
        return self._roll(min(count, HIGHEST_SUM // sides), sides)

    def _roll(self, count: int, sides: int) -> int:
        if count < 1 or sides < 2:
            return max(0, count)
        key, why = self._rolling_for, f" ({self.playing.name})" if self.playing else ""
        prompt = f"{key.capitalize()} for {self.person.name}{why}"
        dice = handful(count, sides)
        self.scene.spend(_WORK_OF_A_ROLL + count * sides)
        return self.scene.roll(key, prompt, dice, self.by, about=self.person, own=self.is_chosen)

    def roll_on(self, table: Table, announce: bool = True) -> str:
        """Return the outcome's words."""
        with self.within(table):
            bonus = amount_of(table.dice).bonus if table.dice else 0
            roller = self.healer if table.rolled_by == "healer" else self
            is_low = table.must_roll == "at_most"
            penalty = roller.modifier() * (-1 if is_low else 1) if table.penalty_counts else 0
            terms = counting(
                Term("bonus", bonus + self.value(table.plus), self.by),
                Term("penalty", penalty, self.rule("penalties")),
            )
            added, target = sum([term.value for term in terms]), self.value(table.against)
            top_face = amount_of(table.dice).sides if table.read == "highest" else 0
            seen: dict[str, tuple[Band, dict[str, int]]] = {}

            def read(rolled: int) -> str:
                natural = min(rolled, top_face or rolled)
                margin = (natural + added - target) * (-1 if is_low else 1)
                band = self._band(table, natural, margin, is_critical=natural != rolled)
                is_exact = band.steps in self.program.read_the_roll
                outcome = f"{band.label} ({rolled + added})" if is_exact else band.label
                outcome = Toned(
                    outcome, _TONES.get(band.label) or self.program.tones.get(band.steps, "")
                )
                seen[outcome] = band, {"roll": natural, "total": natural + added, "margin": margin}
                return outcome

            outcome = self._check(table, roller, read, terms, target) if table.dice else read(0)
            band, values = seen[outcome]
            if announce:
                self.record(CameOut(table.name, band.label))
        with self.within(table, **values):
            self.do(band.steps)
        return band.label

    def _band(self, table: Table, natural: int, margin: int, is_critical: bool) -> Band:
        verdict = PASS if margin >= (0 if table.against else 1) else FAIL
        for band in self.program.bands[table.key]:
            value = natural if band.test == "natural" else margin
            fits = band.test in ("natural", "range") and band.low <= value <= band.high
            if fits or band.test in (verdict, "otherwise", "critical" if is_critical else ""):
                return band
        return Band("", 0, 0, verdict if table.against else "nothing happens", "")

    def _check(
        self, table: Table, roller: Body, read: Callable[[int], str], terms: list[Term], target: int
    ) -> str:
        count, sides, _, way = amount_of(table.dice)
        count = self.value(table.count) if table.count else count
        if table.read != "total":
            way = table.read
        if way == "highest" and count < 1:
            way, count = "lowest", 2
        elif way == "highest" and self.program.bands[table.key][0].test == "critical":
            way = "critical"
        succeeds_on = self.value(table.succeeds_on) if way == "successes" else 0
        most = MOST_DICE if table.read != "total" else min(MOST_DICE, HIGHEST_ROLL // sides)
        dice = handful(max(1, min(most, count)), sides, way, succeeds_on)
        self.scene.spend(_WORK_OF_A_ROLL)
        about = roller.person if roller.person.id else None
        prompt = f"{about.name}: {table.name}" if about else table.name
        if table.against:
            more = "less" if table.must_roll == "at_most" else "more"
            prompt += f", which needs a total of {target} or {more}"
        self.scene.cite(self.rule("checks") if table.made_for else self.by)
        own, key = table.rolled_by != "game_master", as_word(table.asked_as) or table.key
        return self.scene.check(key, prompt, dice, self.by, read, about=about, own=own, terms=terms)

    def decide(self, decision: Decision) -> None:
        with self.within(decision):
            for _ in range(MOST_REPEATS if decision.while_ else 1):
                answers = self.program.answers[decision.key]
                allowed = {as_word(each.label): each for each in answers if self.allows(each.guard)}
                if not (allowed and self.allows(decision.while_)):
                    return
                choices = [
                    Choice(key, answer.label, self.worded(answer.hint))
                    for key, answer in allowed.items()
                ]
                whose = "The game master decides. " if decision.made_by == "game_master" else ""
                prompt = whose + self.worded(decision.prompt or f"{decision.name} for {{name}}")
                pick = Pick(prompt, choices, default=choices[0].value, stacked=True)
                answer = allowed[self._ask(as_word(decision.asked_as) or decision.key, pick)]
                if decision.told:
                    self.record(CameOut(decision.name, answer.label))
                if not answer.steps:
                    return
                self.do(answer.steps)

    def _ask(self, key: str, field: Any) -> Any:
        return self.scene.ask(key, field, self.by, self.person)

    def ask_for(self, name: str, prompt: str, low: int, high: int) -> None:
        """The proposal is the highest."""
        if low < high:
            grid = range(low, high + 1) if high - low < HIGHEST_ROLL else ()
            field = Number(self.worded(prompt), low, high, default=high, grid=grid)
            low = self._ask(as_word(name), field)
        self.values[name] = low

    def worded(self, text: str, name: str | None = None) -> str:
        """Put numbers in for `{damage}` and the like."""
        numbers = {spaced(key): self.number(key) for key in self.program.numbers if "{" in text}
        for key, value in (numbers | self.values).items():
            text = text.replace(f"{{{key}}}", str(value))
        return text.replace("{name}", name or self.person.name)

    def say(self, text: str) -> None:
        self.record(Happened(self.worded(text, "{name}")))

    def _place(self, tracks: Sequence[Track], prompt: str, best: Track) -> Track:
        if len(tracks) == 1:
            return best
        choices = [Choice(track.key, track.name, f"{self.left(track)} left") for track in tracks]
        return self.program.tracks[self._ask("place", Pick(prompt, choices, default=best.key))]

    # Tracks

    def _land(self, points: int, tracks: Sequence[Track], moves: list[Move]) -> list[Landing]:
        """Take points off a track and on down its spills, or off several as the victim picks."""
        landings, is_a_pick = [], len(tracks) > 1
        while points > 0:
            if is_a_pick:
                tracks = [track for track in tracks if self.taken(track) < self.depth(track)]
            if not tracks:
                break
            prompt = f"Where does {self.person.name} take {points}?" if is_a_pick else ""
            track = self._place(tracks, prompt, max(tracks, key=self.left))
            was, taken = self.count(track), self.taken(track)
            if lost := min(points, self.depth(track) - taken):
                self.set_damage(track, taken + lost)
                moves += self._moved(track, was)
            landings.append(Landing(track, points, lost))
            points -= lost
            if not is_a_pick:
                tracks = [self.program.tracks[key] for key in track.spills]
                is_a_pick = len(tracks) > 1
        return landings

    def _moved(self, track: Track, was: int) -> list[Move]:
        if self.scene.quiet:
            return []
        level = self.furthest_level(track)
        return [
            Move(stat_key(track), track.name, was, self.count(track), level.name if level else "")
        ]

    def _modifier_if_told(self) -> int:
        return 0 if self.scene.quiet else self.modifier()

    def _changed_from(self, modifier: int) -> int | None:
        now = self._modifier_if_told()
        return None if now == modifier else now

    def damage(self, points: int, tracks: Sequence[Track]) -> None:
        blow, self.blow = self.blow, _NO_BLOW
        outer, modifier, moves = self.snapshot, self._modifier_if_told(), list[Move]()
        self.look_back()
        points = through = max(0, points)
        for shield in [
            each for track in tracks for each in self.program.shields.get(track.key, ())
        ]:
            if absorbed := min(through, was := self.count(shield)):
                self.set_count(shield, was - absorbed)
                moves.append(Move(shield.key, shield.name, was, was - absorbed))
                through -= absorbed
        landings = self._land(through, tracks, moves)
        self.landings += landings
        self.patient.stable &= not points
        self._end_states("ends_on_damage", landings)
        past = through - sum([landing.lost for landing in landings])
        self.record(Damaged(moves, self._changed_from(modifier), points, past, blow))
        self.scene.cite(*(self.rule(landing.track.id) for landing in landings))
        if points:
            self.react("damage", "damage", points, landings)
        self.snapshot = outer

    def lose(self, points: int, tracks: Sequence[Track]) -> None:
        """Unlike damage, it sets nothing off."""
        modifier, moves = self._modifier_if_told(), list[Move]()
        self._land(points, tracks, moves)
        if moves:
            self.record(Faded(moves, self._changed_from(modifier)))

    def heal(self, points: int, tracks: Sequence[Track], evenly: bool = False) -> None:
        outer, modifier = self.snapshot, self._modifier_if_told()
        self.look_back()
        moves, landings, is_news = list[Move](), [], not self.is_routine
        for track, arrived in self._shares(points, tracks, evenly):
            was, taken = self.count(track), self.taken(track)
            level = None if self.scene.quiet else self.furthest_level(track)
            self.set_damage(track, taken - arrived)
            landings.append(Landing(track, arrived, min(arrived, taken)))
            moves += self._moved(track, was)
            is_news |= not self.scene.quiet and (
                arrived >= taken or self.furthest_level(track) is not level
            )
        if landings:
            self._end_states("ends_on_healing", landings)
            self.record(Healed(moves, self._changed_from(modifier), is_news))
            self.react("healing", "healing", points, landings)
        self.snapshot = outer

    def _shares(
        self, points: int, tracks: Sequence[Track], evenly: bool
    ) -> Iterator[tuple[Track, int]]:
        hurt = [track for track in tracks if self.taken(track)]
        # The least hurt come first, so that what they can't use goes to the rest.
        for place, track in enumerate(sorted(hurt, key=self.taken) if evenly else ()):
            if share := min(self.taken(track), max(0, points) // (len(hurt) - place)):
                points -= share
                yield track, share
        while points > 0 and hurt and not evenly:
            is_enough = len(hurt) == 1 or points >= sum(map(self.taken, hurt))
            prompt = "" if is_enough else f"Where does {self.person.name} heal {points}?"
            track = self._place(hurt[:1] if is_enough else hurt, prompt, max(hurt, key=self.taken))
            hurt.remove(track)
            arrived, points = points, points - self.taken(track)
            yield track, arrived

    # Numbers, slots and states

    def fill(self, slot: Slot, text: str) -> None:
        if self.left(slot):
            prompt = self.worded(slot.prompt) or f"{slot.name} for {self.person.name}: what is it?"
            text = text or self._ask("name", Text(prompt, default=slot.name, stands_in=True))
            self._shift(text, None, slot)

    def clear(self, slot: Slot, most: int) -> None:
        """Empty its oldest places."""
        for text in self.patient.slots.get(slot.key, [])[:most]:
            self._shift(text, slot, None)

    def move(self, source: Slot, target: Slot) -> None:
        for text in self.patient.slots.get(source.key, [])[: self.left(target)]:
            self._shift(text, source, target)

    def _shift(self, text: str, source: Slot | None, target: Slot | None) -> None:
        slots = self.patient.slots
        if source:
            slots[source.key].remove(text)
            if not slots[source.key]:
                del slots[source.key]
        if target:
            slots.setdefault(target.key, []).append(text)
        held = {
            f"taken_{slot.key}": "; ".join(slots.get(slot.key, ()))
            for slot in (source, target)
            if slot
        }
        self.record(
            Slotted(text, source.name if source else "", target.name if target else "", held)
        )

    def put_on(self, state: State, lasts: str) -> None:
        """Another level, if it has levels. Of two times, the later end holds."""
        states, timers = self.patient.states, self.person.timers
        states[state.key] = min(state.levels, states.get(state.key, 0) + 1)
        if lasts:
            timers[state.timer] = max(self._seconds(lasts), timers.get(state.timer, 0))

    def set_level(self, state: State, level: int) -> None:
        if level <= 0:
            self.end(state)
            return
        if state.key not in self.patient.states:
            self.put_on(state, state.lasts)
        self.patient.states[state.key] = min(state.levels, level)

    def end(self, state: State) -> None:
        self.patient.states.pop(state.key, None)
        self.person.timers.pop(state.timer, None)
        for condition in [] if state.made_for else list(self.person.conditions):
            if as_word(condition.name) == as_word(state.name):
                self.scene.end_condition(self.person, condition)

    def _end_states(self, setting: str, landings: Sequence[Landing]) -> None:
        if moved := [landing.track.key for landing in landings if landing.lost]:
            for state in self.program.fragile:
                if getattr(state, setting) in (ANY, *moved):
                    self.end(state)

    def wound(self, name: str, place: str, penalty: int, awaits: str, time: str) -> None:
        """With no time and no treatment of its own, it heals with the track that was last hurt."""
        table, hurt = self.scene.table, [each.track for each in self.landings] or self.hurt_tracks()
        wound = Wound(
            name, place, "" if awaits or time or not hurt else hurt[-1].key, table.clock, 0
        )
        wound.fight = table.fights_begun if table.fights else 0
        wound.penalty, wound.awaits = min(MOST_PENALTY, penalty), awaits
        wound.heals_in = self._seconds(time) if time else 0
        inflict(self.scene, self.person, wound)

    def _seconds(self, time: str) -> int:
        return max(1, min(limits.LONGEST_WAIT, self.amount(time, "time")))

    def stabilize(self) -> None:
        if self.standing() == "dying":
            self.patient.stable = True
            self.scene.cite(self.rule("stable"))
            self.record(_STABLE)

    def die(self) -> None:
        self.patient.dead = True
        self.scene.notice(self.person, self.by)
        raise Stop

    def scar(self, what: str, part: Track | SheetNumber | None = None, loss: int = 0) -> None:
        if part:
            was = self.on_sheet(part.key)
            self.set_on_sheet(part, was - max(0, min(99, loss)))
            loss = was - self.on_sheet(part.key)
        self.scene.scar(self.person, what, loss)
        self.record(Scarred(what))
