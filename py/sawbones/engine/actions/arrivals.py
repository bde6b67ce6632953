"""Characters who arrive in a hand-off. Each joins the table, or updates their copy at it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sawbones.engine import limits, words
from sawbones.engine.actions.names import labelled_names
from sawbones.engine.actions.roster import join_group
from sawbones.engine.play import About, AnyPosition, AnyScene, Happened, Position, Scene, propose
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable, clone, joining_number, without_turns

ADMIT = "admit"  # the id under which a hand-off is logged, though no action has it
HAND_OFF = About("Hand-off")
UPDATED = Happened("{name} is updated from a hand-off.")
_JOINED = Happened("{name} arrives from a hand-off.")
_NEW_RULES = Happened("This table now plays by the rules of the hand-off.")
# The rest, such as their group and who plays them, is for each table to say.
TRAVELS = (
    "name",
    "label",
    "patient",
    "scars",
    "timers",
    "conditions",
    "wounds",
    "latest_hurt",
    "shared_notes",
)


class Arrival(NamedTuple):
    guest: AnyCharacter
    copy: AnyCharacter | None = None  # whom they update; with none, they join
    is_same: bool = False  # the copy is known to be them, and not only to have their name
    is_older: bool = False
    is_untouched: bool = False  # they come home just as they were sent, so they bring no news
    has_crossed: bool = False  # the copy has changes too, which the guest knows nothing of


class Delivery(NamedTuple):
    """A hand-off, as it bears on one table."""

    sender: AnyPosition  # with only the guests at its table
    arrivals: Sequence[Arrival]
    is_home: bool  # the guests were made here, so this table's fight is the real one
    follows: bool  # everyone here came from the sender, whose clock and fight it therefore keeps
    takes_rules: bool = False

    def as_newcomers(self) -> "Delivery":
        """A second copy becomes someone new, or the next hand-off would match both."""
        guests = (
            replace(arrival.guest, identity="") if arrival.is_same else arrival.guest
            for arrival in self.arrivals
        )
        return self._replace(arrivals=[Arrival(guest) for guest in guests], is_home=False)


def arrive(scene: AnyScene, delivery: Delivery) -> AnyTable:
    sender, news = (
        delivery.sender,
        [arrival for arrival in delivery.arrivals if not arrival.is_untouched],
    )
    if delivery.takes_rules and scene.house_rules != sender.house_rules:
        scene.change_house_rules(sender.house_rules)
        scene.record(None, _NEW_RULES)
    if news:
        _keep_step(scene, delivery)
    # Every update comes first, since one may free a name that another guest now has.
    for character in [
        _update(scene, arrival.guest, arrival.copy.id, sender) for arrival in news if arrival.copy
    ]:
        keep_name_apart(scene.table, character)
        scene.record(character, UPDATED)
    for arrival in news:
        if not arrival.copy:
            if delivery.follows:  # With the same id, they have the same colour on both phones.
                before_them = joining_number(arrival.guest.id) - 1
                scene.table.characters_added = max(scene.table.characters_added, before_them)
            join(scene, arrival.guest, sender)
    copies = {arrival.copy.id: scene[arrival.copy.id] for arrival in news if arrival.copy}
    table = scene.finish()
    table.characters |= copies  # Even one who is unchanged now has the hand-off's date.
    return table


def table_after(position: AnyPosition, delivery: Delivery) -> AnyTable:
    return arrive(Scene(position, propose, quiet=True), delivery)


def _keep_step(scene: AnyScene, delivery: Delivery) -> None:
    """Bring the sender's fight along, since settling someone outside it would change them."""
    table, theirs = scene.table, delivery.sender.table
    if delivery.follows:
        table.clock, table.start_date = theirs.clock, theirs.start_date
    if delivery.follows or (table.fight_is_borrowed and not delivery.is_home):
        take_fight_of(scene, theirs)
        return
    has_ended_here = delivery.is_home and theirs.fight_is_borrowed
    if not has_ended_here and _needs_their_fight(scene, delivery):
        table.fight_is_borrowed = not (table.fights or delivery.is_home)
        for kind in theirs.fights:
            scene.start_fight(kind)


def take_fight_of(scene: AnyScene, theirs: AnyTable) -> None:
    table = scene.table
    if table.fights and not theirs.fights:
        scene.call_off_fights()
    for kind in theirs.fights:
        scene.start_fight(kind)
    table.fights, table.round = list(theirs.fights), theirs.round
    table.fight_is_borrowed = bool(theirs.fights)


def _needs_their_fight(scene: AnyScene, delivery: Delivery) -> bool:
    sender = delivery.sender
    if set(sender.table.fights) <= set(scene.table.fights):
        return False
    without = replace(sender.table, fights=scene.table.fights)
    settled = Scene(Position(sender.rules, without), propose, quiet=True)
    settled.everyone()
    return settled.finish().characters != sender.table.characters


def join(scene: AnyScene, guest: AnyCharacter, sender: AnyPosition) -> None:
    character = replace(clone(guest), on_stage=True, as_received=True)
    character.knows_until = guest.changed_at + 1
    keep_name_apart(scene.table, character)
    join_group(scene, scene.seat(character, sender.reported_values(guest)), character.group)
    scene.record(character, _JOINED)
    if scene.house_rules != sender.house_rules:
        scene.reconcile(character)


def _update(scene: AnyScene, guest: AnyCharacter, who: str, sender: AnyPosition) -> AnyCharacter:
    character, fitted = scene.character(who), under_these_rules(scene, guest, sender)
    # A condition's turn doesn't travel, so one that comes back as it went keeps its own.
    own = {
        repr(without_turns(condition, scene.house_rules)): condition
        for condition in character.conditions
    }
    fitted.conditions = [own.get(repr(condition), condition) for condition in fitted.conditions]
    _restore_healers(character, fitted)
    for part in TRAVELS:
        setattr(character, part, getattr(fitted, part))
    character.identity = guest.identity or character.identity
    character.changed_at, character.as_received = guest.changed_at, True
    character.knows_until = guest.changed_at + 1
    if guest.notes not in character.notes:  # Only a code of format 1 has any.
        character.notes = f"{character.notes}\n\n{guest.notes}".strip()
        if len(character.notes) > limits.LONGEST_NOTES:
            raise Refusal(
                f"{character.name}'s private notes would be too long with those in the hand-off. "
                "Shorten them first."
            )
    return character


def _restore_healers(character: AnyCharacter, guest: AnyCharacter) -> None:
    """Only this table knows which of its characters treated a wound, and whether that is secret."""
    known = {(wound.title, wound.at): wound for wound in character.wounds if wound.healer_id}
    for wound in guest.wounds:
        own = known.get((wound.title, wound.at))
        if own and wound.healer in (own.healer, "someone"):
            wound.healer, wound.healer_id = own.healer, own.healer_id


def under_these_rules(scene: AnyScene, guest: AnyCharacter, sender: AnyPosition) -> AnyCharacter:
    """Fit them at an empty table. Beside their copy, the rules would take it for an edit by hand,
    and start their timers afresh."""
    if scene.house_rules == sender.house_rules:
        return clone(guest)
    empty = Position(scene.rules, replace(scene.table, characters={}))
    alone = Scene(empty, propose, quiet=True)
    fitted = alone.seat(clone(guest))
    alone.reconcile(fitted)
    return fitted


def keep_name_apart(table: AnyTable, character: AnyCharacter) -> None:
    others = (person for person in table.characters.values() if person is not character)
    if words.folded(character.name) in {words.folded(person.name) for person in others}:
        character.name, character.label = next(labelled_names(table, character.name))
