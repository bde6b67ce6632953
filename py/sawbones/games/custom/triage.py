"""The options for each character, weighed against each other by playing them."""

from collections.abc import Iterator, Mapping

from sawbones.engine import odds, words
from sawbones.engine.actions.waiting import UNTIL_HEALED_AT_MOST, EndFight
from sawbones.engine.actions.waiting_advice import deaths_within, waiting_as_care
from sawbones.engine.limits import DAY, HOUR, MINUTE
from sawbones.engine.odds import Advice, Note, Offer, Outlook, Treatment
from sawbones.engine.odds.prospects import largest_unit
from sawbones.engine.play import filled_in, usual_healer
from sawbones.engine.refusal import Refusal

from .care import Heal, Press, Treat, by_urgency, why_not
from .forecast import healing, needs_rest
from .inputs import healers, needs_a_healer
from .interpreter.patient import Person
from .model import nouns, parts
from .resting import Rest, TakeRest
from .rules import OwnPosition

_UNITS = {DAY: "days", HOUR: "hours", MINUTE: "minutes"}


def _hurt(position: OwnPosition, person: Person) -> int:
    return position.house_rules.of(person).all_damage()


def _does(position: OwnPosition, care: Treat | Press | EndFight) -> str:
    return care.part(position).effect if isinstance(care, Treat) else ""


def before_care(position: OwnPosition, care: Treat | Press) -> Iterator[Advice]:
    everyone = [care.who] if isinstance(care, Treat) else care.who
    if len(everyone) != 1 or care.asked is None:
        return
    person = position[everyone[0]]
    try:
        weighed = odds.weigh(
            position, filled_in(position, care), person, _hurt, _does(position, care)
        )
    except Refusal:
        return  # the form says why
    part = care.part(position)
    yield weighed.chances(part.name)
    if isinstance(part, parts.Treatment) and not part.repeats:
        yield Note(f"This can be tried on {person.name} only once, until a new hit.", "warn")


def treatments(
    position: OwnPosition, person: Person, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    body = position.house_rules.of(person)
    program, who = body.program, person.id
    if person.patient.dead:
        return

    def healer(part: parts.Treatment | nouns.Trigger) -> str | None:
        if not needs_a_healer(position, part):
            return None
        return usual_healer(healers(position, who, part), remembered).value

    def weighed(label: str, care: Treat | Press | EndFight) -> Treatment:
        return odds.as_treatment(position, Offer(label, care), person, _hurt, _does(position, care))

    for key, treatment in program.treatments.items():
        if not (reason := why_not(treatment, body)):
            care = weighed(treatment.name, Treat(who=who, treatment=key, healer=healer(treatment)))
            # It uses up something that the app can't count, so what is free comes first.
            yield care if treatment.routine else care._replace(worth=min(care.worth, 1.9))
        elif body.is_hurt():
            yield Treatment(Offer(treatment.name, Treat(who=who, treatment=key)), refusal=reason)
    for button in program.on.get("button", ()):
        if button.offered != "hit_sheet" and body.allows(button.if_):
            press = Press(who=[who], button=button.key, healer=healer(button))
            if any(asked.key == "points" for asked in program.inputs_for(button.key)):
                yield Treatment(Offer(button.name, press), worth=0.5)
            else:
                yield weighed(button.name, press)
    if hurt := by_urgency(body.hurt_tracks(), body):
        track = next((each.key for each in hurt if each.takes_healing), None)
        by_hand = Offer("Give points back", Heal(who=who).but(track=track))
        yield Treatment(by_hand, "For a potion, a spell or anything else", worth=1)
    ending = (each for each in program.on.get("fight_ends", ()) if body.has_work(each))
    if position.table.fights and body.is_hurt() and any(body.allows(each.if_) for each in ending):
        yield Treatment(
            Offer("End the fight", EndFight()), "The rules do something then", worth=1.8
        )
    for key, rest in program.rests.items():
        if body.is_hurt() and body.allows(rest.if_):
            takes = f"It takes {words.duration(rest.takes)}" if rest.takes else ""
            resters = None if person.in_party else [who]  # the form starts with the party ticked
            yield Treatment(Offer(rest.name, TakeRest(rest=key).but(who=resters)), takes, worth=1.2)
    if not needs_rest(position, person):
        yield from waiting_as_care(position, person, worth=1.5)
    elif outlook := odds.finish(healing(position, person, odds.FEW_PLAYS)):
        yield _resting(position, person, outlook)


def _resting(position: OwnPosition, person: Person, outlook: Outlook) -> Treatment:
    seconds = min(outlook.likely_in or 0, UNTIL_HEALED_AT_MOST)
    size = max(MINUTE, largest_unit(seconds))
    amount = -(-seconds // size)
    rest = Rest(unit=_UNITS[size], amount=amount).but(
        resters=None if person.in_party else [person.id]
    )
    risk = deaths_within(position, amount * size)
    offer = Offer(f"Rest {words.duration(amount * size)}", rest)
    gain = f"Heals in {odds.how_long(outlook)} of rest"
    return Treatment(offer, gain, risk, "", -1 if risk else 1.5, outlook.rules_used)
