"""A game's `Rules`, a `Position` to read under them, and the `Scene` in which a rule changes it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from sawbones.engine import limits
from sawbones.engine.forms import Values
from sawbones.engine.library import Change, TemplateLibrary
from sawbones.engine.play import wounds
from sawbones.engine.play.asking import Asker
from sawbones.engine.play.events import (
    Became,
    Changed,
    ConditionEnded,
    FightBegan,
    FightEnded,
    Record,
    TimePassed,
    Weight,
)
from sawbones.engine.play.initiative import Initiative
from sawbones.engine.play.precedent import Casting, Precedent
from sawbones.engine.play.questions import Answerer
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import (
    Character,
    Condition,
    H,
    Hurt,
    Origin,
    P,
    Role,
    Rule,
    Rulebook,
    S,
    Scar,
    Sheet,
    Standing,
    Table,
    Wound,
    clone,
    in_slot,
    joining_number,
)

Upkeep = Callable[[Any, Any], None]  # takes the scene and a character


class Timer(NamedTuple):
    due: Upkeep  # what happens when it runs out
    label: str = ""  # for correcting it by hand; blank if one of the game's stats does that
    heals: bool = False  # "Until healed" waits for it
    # The clock stops to ask before a timer that kills.
    kills: Callable[[Any, Any], bool] | None = None  # takes the character and the house rules
    death: str = "{name} dies"
    may_ask: tuple[str, ...] = ()  # the keys of its questions
    # For a timer of one round. While the character has a place in a turn order, it runs out at
    # this end of their turn, even one that they miss, and the clock leaves it alone.
    turn: Literal["", "start", "end"] = ""
    stops: bool = False  # it is a roll of theirs, so they get their turn even while they are out


@dataclass(frozen=True, eq=False)
class Rules(Generic[P, H, S]):
    """All of a game that a scene needs."""

    book: Rulebook
    sheet: Sheet[P, H]
    house_rules: type[H]  # dataclasses whose defaults are the usual rules and a new table
    shared: type[S]
    _: KW_ONLY
    fights: Mapping[str, str]  # each kind of fight, and the game's word for it
    units_of_time: Sequence[str] = ("minutes", "hours", "days")  # that Time offers, the usual first
    timers: Mapping[str, Timer] = field(default_factory=dict)  # in the order that they fire
    # Runs on everyone that an action or a timer touched: applies caps, starts and stops timers.
    settle: Upkeep | None = None
    # Runs before that when numbers were changed by hand, for what follows from the change itself.
    reconcile: Upkeep | None = None
    fight_ends: Upkeep | None = None  # runs on everyone, however the fight was ended
    # What is wrong with someone, which their named wounds follow. The gravest kind comes first.
    harms: Callable[[Character[P], H], wounds.Harms] = lambda _character, _house_rules: {}
    bestiary: Callable[[], str] = str  # the creatures that come with the game, as a table
    initiative: Initiative | None = None
    # For a game whose tracks or timers depend on its house rules: returns the rules under these.
    adapt: "Callable[[H], Rules[P, H, S]] | None" = None

    @property
    def usual(self) -> H:
        return self.house_rules()

    def under(self, house_rules: H) -> "Rules[P, H, S]":
        return self.adapt(house_rules) if self.adapt else self


class Position(Generic[P, H, S]):
    """A table, to be read and not changed. Forms and advice are handed one."""

    def __init__(
        self, rules: Rules[P, H, S], table: Table[P, H, S], library: TemplateLibrary | None = None
    ) -> None:
        self.library = library or TemplateLibrary()
        self.rules = rules.under(table.house_rules)
        self.table, self.house_rules = table, table.house_rules

    def __getitem__(self, who: str) -> Character[P]:
        return self.table.characters[who]

    def standing(self, character: Character[P]) -> Standing:
        return self.rules.sheet.standing(character, self.house_rules)

    def state(self, character: Character[P]) -> Values:
        named: Values = {"wounds": [wound.name for wound in character.open_wounds]}
        return named | self.rules.sheet.state(character, self.house_rules)

    def harms(self, character: Character[P]) -> wounds.Harms:
        return self.rules.harms(character, self.house_rules)

    def reported_values(self, character: Character[P]) -> Values:
        return self.rules.sheet.reported_values(character, self.house_rules)

    @property
    def fight_names(self) -> list[str]:
        """The game's word for each fight that is on."""
        return [self.rules.fights[kind] for kind in self.table.fights]

    def takes_turns(self, character: Character[P]) -> bool:
        has_a_roll = any(self.rules.timers[kind].stops for kind in character.timers)
        return character.on_stage and (has_a_roll or self.standing(character) == "up")

    def gets_a_turn(self, slot: str) -> bool:
        return any(map(self.takes_turns, in_slot(self.table, slot)))

    def first_to_act(self, after: str = "") -> str | None:
        """Return the round's first slot that gets a turn, or its first after the one given."""
        order = self.table.turn_order
        start = order.index(after) + 1 if after in order else 0
        return next(filter(self.gets_a_turn, order[start:]), None)

    def origin(self, rule: Rule) -> Origin:
        name = rule.setting
        if name and getattr(self.house_rules, name) != getattr(self.rules.usual, name):
            return "house"
        return rule.origin


class Bookmark(NamedTuple):
    """How far a scene had got with `one_by_one`, and the lengths of its lists by then."""

    scene: "AnyScene"
    finished: int
    records: int
    answers: int
    asked: int
    rules_used: frozenset[Rule]


class Scene(Position[P, H, S], Asker):
    """One run of one action, on a copy. Change a character only through `character`."""

    def __init__(self, before: Position[P, H, S], answerer: Answerer, quiet: bool = False) -> None:
        Asker.__init__(self, answerer, quiet)
        self.before, self.rules, was = before, before.rules, before.table
        # Its other parts are replaced whole, so they need no copy.
        self.table = object.__new__(Table)
        self.table.__dict__ = was.__dict__ | {
            "shared": clone(was.shared),
            "fights": list(was.fights),
            "characters": dict(was.characters),
        }
        self.house_rules = was.house_rules
        self.library = before.library
        self.library_change: Change | None = None
        self.headline_from = Weight.NEWS  # the least weight that makes part of the result
        # Only a correction sets these, so that what it plays again goes as it did before.
        self.precedent: Precedent | None = None
        self.stops_at: int | None = None  # no time passes beyond this
        self.casting: Casting | None = None
        self.cause = ""  # the kind of hit, if a rule knows it, for suggesting a name for the wound
        self.bookmark: Bookmark | None = None
        self._copied: dict[str, Character[P]] = {}
        self._found: dict[str, Values] = {}  # each character's stats as the scene found them

    def character(self, who: str) -> Character[P]:
        if who not in self._copied:
            self._copied[who] = self.table.characters[who] = clone(self.table.characters[who])
        return self._copied[who]

    def living(self, who: str) -> Character[P]:
        character = self.character(who)
        if self.standing(character) == "dead":
            raise Refusal(
                f"{character.name} is dead. Undo, or correct them by hand, to bring them back."
            )
        return character

    def one_by_one(self, ids: Sequence[str]) -> Iterator[str]:
        """For a rule's one loop over many characters, each pass of which changes only that one.

        Given the `bookmark` of a run that stopped at a question, it takes over those whom that run
        had finished. Otherwise each answer would play all the earlier ones again.
        """
        start = 0
        if self.bookmark:
            earlier, start, records, answers, self.asked, rules_used = self.bookmark
            self.records, self.answers = earlier.records[:records], earlier.answers[:answers]
            self.rules_used |= rules_used
            for who in ids[:start]:
                self._copied[who] = self.table.characters[who] = earlier[who]
                self._reported[who] = earlier._reported[who]
        for finished, who in enumerate(ids[start:], start):
            lengths = len(self.records), len(self.answers), self.asked
            self.bookmark = Bookmark(self, finished, *lengths, frozenset(self.rules_used))
            yield who

    def everyone(self) -> list[Character[P]]:
        return [self.character(who) for who in self.table.characters]

    def expect(self, names: Sequence[str]) -> None:
        """Say who is about to be seated, if there are several."""
        if self.casting:
            self.casting.expect(names)

    def seat(self, character: Character[P], arrives_with: Values | None = None) -> Character[P]:
        """Add a character. One from another table `arrives_with` the stats that they had there."""
        table = self.table
        if len(table.characters) >= limits.MOST_CHARACTERS:
            raise Refusal(f"A campaign holds at most {limits.MOST_CHARACTERS} characters.")
        if self.casting:
            self.casting.cast(character, table)
        else:
            character.id = f"c{table.characters_added + 1}"
        who = character.id
        table.characters_added = max(table.characters_added, joining_number(who))
        table.characters[who] = self._copied[who] = character
        self._found[who] = arrives_with or self.reported_values(character)
        return character

    def unseat(self, who: str) -> Character[P]:
        character = self.table.characters.pop(who)
        if not character.on_stage:
            self.table.hidden = self.table.hidden | {who: "everything"}
        return character

    def change_role(self, character: Character[P], role: Role) -> None:
        was_in_party, character.role = character.in_party, role
        if was_in_party and not character.in_party:
            self.table.hidden = self.table.hidden | {character.id: "numbers"}
        elif character.in_party:
            hidden = self.table.hidden
            self.table.hidden = {who: hidden[who] for who in hidden if who != character.id}

    def end_condition(self, character: Character[P], condition: Condition) -> None:
        character.conditions.remove(condition)
        self.record(character, ConditionEnded(condition.name), self.rules.book.conditions)

    def stop_taking_turns(self) -> None:
        """A condition that was to end on a turn now goes by the clock alone."""
        self.table.turn = ""
        for who in [who for who, person in self.table.characters.items() if person.conditions]:
            character = self.character(who)
            for condition in list(character.conditions):
                if condition.awaits_a_turn:
                    self.end_condition(character, condition)
                condition.ends_on, condition.outlasts_the_turn = "", False

    def change_house_rules(self, house_rules: H) -> None:
        self.house_rules = self.table.house_rules = house_rules
        self.rules = self.rules.under(house_rules)
        for character in self.everyone():
            self.reconcile(character)

    def scar(self, character: Character[P], what: str, loss: int) -> None:
        if len(character.scars) >= limits.MOST_SCARS:
            raise Refusal(f"{character.name} has {limits.MOST_SCARS} scars. Remove some by hand.")
        character.scars.append(Scar(what, loss, self.table.clock))

    def heal_wound(self, character: Character[P], wound: Wound) -> None:
        self.record(character, wounds.heal(character, wound))

    def treated(
        self, character: Character[P], healer: Character[P] | None, harm: str = "", care: str = ""
    ) -> None:
        """Note care that has worked: on the wounds of one harm, or on all of them."""
        for wound in character.open_wounds:
            was_awaited = bool(care) and wound.awaits == care
            if was_awaited or (harm in ("", wound.harm) and not wound.awaits):
                wound.healer, wound.healer_id = (
                    (healer.name, healer.id) if healer else ("someone", "")
                )
                wound.awaits = ""
            if was_awaited and not (wound.harm or wound.heals_in):
                self.heal_wound(character, wound)

    def start_fight(self, kind: str, by: Rule | None = None) -> None:
        table = self.table
        if not table.fights:
            table.fights_begun += 1
            table.round = 1
        if kind not in table.fights:
            table.fights.append(kind)
            self.record(None, FightBegan(self.rules.fights[kind]), by)

    def end_fights(self, by: Rule | None = None) -> list[str]:
        """End every fight, and return the kinds that were on. Everyone is then settled."""
        kinds = self.table.fights
        if not kinds:
            raise Refusal("No fight is on.")
        self.call_off_fights(by)
        if self.rules.fight_ends:
            for character in self.everyone():
                self.rules.fight_ends(self, character)
        return kinds

    def call_off_fights(self, by: Rule | None = None) -> None:
        """The same without the game's own rules for it, for a fight that another table ended."""
        table = self.table
        self.record(None, FightEnded(self.fight_names), by)
        table.fights, table.round, table.fight_is_borrowed = [], 0, False
        self.stop_taking_turns()
        for character in self.everyone():
            for condition in [
                condition for condition in character.conditions if condition.lasts == "fight"
            ]:
                self.end_condition(character, condition)

    def sum_up(self, doing: str = "") -> None:
        """Close a long stretch. Its result is its length, what was grave, and the net change."""
        self.headline_from, start = Weight.GRAVE, self.before.table.clock
        self.records.insert(
            0, Record(start, None, TimePassed(self.table.clock - start, doing), None, ())
        )

    def reconcile(self, character: Character[P]) -> None:
        self.cite(self.rules.book.by_hand)
        if self.rules.reconcile:
            self.rules.reconcile(self, character)

    def settle(self, character: Character[P]) -> None:
        if self.rules.settle:
            self.rules.settle(self, character)
        self.notice(character)
        if character.wounds and self.standing(character) != "dead":
            for wound in wounds.healed_with_their_harm(character, self.harms(character)):
                self.heal_wound(character, wound)

    def notice(self, character: Character[P], by: Rule | None = None) -> None:
        """Tell now, rather than on settling, of each watched stat that has changed."""
        if self.quiet:
            return
        who, found = character.id, self._as_found(character.id)
        house_rules, reported = self.house_rules, self._reported[who]
        for stat in self.rules.sheet.watched:
            now = stat.read(character, house_rules)
            if now == reported.get(stat.key, found.get(stat.key, now)):
                continue
            reported[stat.key] = now
            # The dead have no other state, so there is no more to say of them.
            moot = stat.key != "dead" and self.standing(character) == "dead"
            if stat.sayings and now in stat.sayings and not moot:
                self.record(character, Became(stat.key, now, stat.sayings[now]), by or stat.rule)

    def finish(self) -> Table[P, H, S]:
        """Settle whoever was touched, and return the table, sharing all that didn't change."""
        characters, earlier = self.table.characters, self.before.table.characters
        for who, character in list(self._copied.items()):
            if who in characters:
                self.settle(character)
                if character == earlier.get(who):
                    characters[who] = earlier[who]
                elif who in earlier and not self.quiet:
                    self._note_the_latest_hurt(character)
        if not self.quiet:
            self._tell_the_rest()
        return self.table

    def is_headline(self, record: Record) -> bool:
        return record.event.weight >= self.headline_from or isinstance(record.event, Changed)

    def _note_the_latest_hurt(self, character: Character[P]) -> None:
        was, table = self.before.harms(self.before[character.id]), self.table
        harm = wounds.worsened(was, self.harms(character))
        # Bleeding and fatigue only add to a hurt, whose own hit is the one to remember.
        if harm and (self.cause or harm != character.latest_hurt.harm or harm not in was):
            fight = table.fights_begun if table.fights else 0
            character.latest_hurt = Hurt(harm, self.cause, table.clock, fight)

    def _as_found(self, who: str) -> Values:
        if who not in self._found:
            self._found[who] = self.before.reported_values(self.before[who])
        return self._found[who]

    def _tell_the_rest(self) -> None:
        """Whatever changed, and the result doesn't yet say, is added to it."""
        touched = {
            who: person for who, person in self._copied.items() if who in self.table.characters
        }
        said = {who: dict(self._as_found(who)) for who in touched}
        for record in self.records:
            if record.about and record.about.id in said and self.is_headline(record):
                said[record.about.id].update(record.event.new_values)
        for who, character in touched.items():
            changes = self.rules.sheet.changes(said[who], self.reported_values(character))
            if untold := [change for change in changes if not change.stat.sayings]:
                self.record(character, Changed(untold))


AnyRules = Rules[Any, Any, Any]
AnyPosition = Position[Any, Any, Any]
AnyScene = Scene[Any, Any, Any]
