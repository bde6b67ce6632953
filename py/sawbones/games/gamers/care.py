"""Checks, first aid and trauma care."""

from collections.abc import Iterator, Sequence

from sawbones.engine import words
from sawbones.engine.action import Values, patient_field
from sawbones.engine.dice import Total
from sawbones.engine.fields import Field, Number, Pick, options_of
from sawbones.engine.healers import OUTSIDER, Skill, healer_field
from sawbones.engine.log import Term
from sawbones.engine.refusal import Refusal
from sawbones.engine.split import Shares, Split
from sawbones.games.gamers.harm import place_injury
from sawbones.games.gamers.options import Options
from sawbones.games.gamers.patient import (
    ATTRIBUTES,
    HIGHEST,
    SKILLS,
    STATES,
    GamersScene,
    GamersTable,
    Person,
    Track,
)
from sawbones.games.gamers.zeros import come_round, state_words, waking_level

TRIUMPH, SUCCESS, FAILURE, BALLS_UP = OUTCOMES = ("triumph", "success", "failure", "balls-up")
TARGET = 8
TRAUMA_DM = -3
BALLS_UP_INJURY = 2
OUTSIDERS_SKILL = 1  # until the table enters theirs


def check(
    scene: GamersScene, key: str, prompt: str, roller: Person | None, terms: Sequence[Term]
) -> str:
    modifier = sum(term.value for term in terms)

    def read(rolled: int) -> str:
        if rolled in (2, 12):
            return TRIUMPH if rolled == 12 else BALLS_UP
        return SUCCESS if rolled + modifier >= TARGET else FAILURE

    scene.cited.add("naturals")
    outcome = scene.check(key, prompt, Total(2, 6), "checks", read, about=roller, terms=terms)
    if outcome in (TRIUMPH, BALLS_UP):
        pair = "sixes" if outcome == TRIUMPH else "ones"
        scene.tell(roller, f"Two {pair} are a {outcome}, whatever is added.", "naturals")
    return outcome


def healers(table: GamersTable, who: str, kind: str) -> Pick:
    def skill_of(person: Person) -> Skill:
        level, zeros = person.patient.skill(kind), person.patient.zeros
        hindrance = STATES[zeros].replace("_", " ") if zeros else ""
        return Skill(level, f"{words.label(SKILLS[kind])} {level}", hindrance)

    return healer_field(table, who, skill_of, remember=SKILLS[kind])


def care_fields(table: GamersTable, values: Values) -> Iterator[Field]:
    yield patient_field(table)
    hurt = table.characters[values["who"]].patient.hurt_tracks
    yield Pick("track", "Track", options_of(*ATTRIBUTES), default=hurt[0] if hurt else "physical")
    yield healers(table, values["who"], values["track"])
    if values["healer"] == OUTSIDER:
        yield Number(
            "skill", words.label(SKILLS[values["track"]]), 0, HIGHEST, default=OUTSIDERS_SKILL
        )


def skill_term(healer: Person | None, kind: str, entered: int) -> Term:
    level = healer.patient.skill(kind) if healer else entered
    return Term(words.label(SKILLS[kind]), level, "checks")


def first_aid_refusal(person: Person, kind: str, options: Options) -> str:
    track = person.patient.track(kind)
    if not track.is_hurt:
        return f"{person.name} has no {kind} injury."
    if track.zeros > 1:
        return f"{person.name} is {state_words(kind, track.zeros)}, and needs trauma care."
    if track.first_aid_tried and options.care_attempts == "one":
        return f"{person.name} has had the one try since the last {kind} hit."
    return ""


def first_aid_terms(outcome: str, skill: int, options: Options) -> list[Term]:
    terms = [Term("skill level", skill, "first_aid")]
    if skill == 0:
        terms.append(Term("at least 1", 1, "first_aid"))
    if outcome == TRIUMPH:
        triumph = Term("triumph", 2, "first_aid_triumph")
        return [*terms, triumph] if options.first_aid_triumph == "adds" else [triumph]
    return terms


def first_aid(scene: GamersScene, who: str, track: str, healer: str, skill: int = 0) -> None:
    person, helper = scene.character(who), scene.table.characters.get(healer)
    if refusal := first_aid_refusal(person, track, scene.options):
        raise Refusal(refusal)
    person.patient.track(track).first_aid_tried = True
    level = skill_term(helper, track, skill)
    outcome = check(scene, "roll", f"First aid on {person.name}", helper, [level])
    if outcome in (SUCCESS, TRIUMPH):
        terms = first_aid_terms(outcome, level.value, scene.options)
        points = sum(term.value for term in terms)
        text = f"First aid is a {outcome}: {person.name} recovers up to {points}."
        scene.announce(person, text, "first_aid", terms)
        place_healing(scene, person, track, points)
    elif outcome == BALLS_UP:
        text = f"First aid is a balls-up: {person.name} takes {BALLS_UP_INJURY}."
        scene.announce(person, text, "first_aid")
        place_injury(scene, person, track, BALLS_UP_INJURY, "placing")
    else:
        scene.announce(person, f"First aid on {person.name} fails.", "first_aid")


def place_healing(scene: GamersScene, person: Person, kind: str, points: int) -> None:
    track, options = person.patient.track(kind), scene.options
    choice = Split(
        "place",
        f"Where does {person.name} recover {points}?",
        points,
        track.missing,
        lambda shares: healing_outcome(track, shares, options),
        default=mending(track, points, options),
    )
    was_out = track.zeros
    for attribute, share in scene.ask(choice, "placing", person).items():
        was = track.now[attribute]
        track.now[attribute] = now = min(track.full[attribute], was + share)
        terms = [Term("before", was, ""), Term("healing", share, "placing")]
        if now < was + share:
            terms.append(Term("no more than full", now - was - share, "placing"))
        scene.announce(person, f"{words.label(attribute)}: {was} → {now}.", "placing", terms)
    if was_out and not track.zeros:
        scene.announce(person, f"{person.name} wakes.", "woken_early")


def mending(track: Track, points: int, options: Options) -> Shares:
    """Raise the lowest attribute, but leave a zero to its timer if that can give it more."""
    room, levels = track.missing, dict(track.now)
    fits_elsewhere = points <= sum(room[it] for it in room if levels[it])
    if track.zeros and fits_elsewhere and points < waking_level(track, options):
        levels[track.zeroed[0]] = HIGHEST + points
    elif track.zeros:
        levels[track.zeroed[0]] = 1 - waking_level(track, options)
    shares: Shares = {}
    for _ in range(min(points, sum(room.values()))):
        lowest = min((it for it in room if shares.get(it, 0) < room[it]), key=levels.__getitem__)
        levels[lowest] += 1
        shares[lowest] = shares.get(lowest, 0) + 1
    return shares


def healing_outcome(track: Track, shares: Shares, options: Options) -> str:
    after = {it: min(track.full[it], track.now[it] + share) for it, share in shares.items()}
    text = ", ".join(f"{it[:3].upper()} {track.now[it]} → {now}" for it, now in after.items())
    if not track.zeros:
        return text
    woken_at, waiting = after.get(track.zeroed[0], 0), waking_level(track, options)
    if woken_at == 0:
        return f"{text} · still out, to wake at {waiting}"
    return f"{text} · wakes now" + (f", but waiting gives {waiting}" if waiting > woken_at else "")


def trauma_care_refusal(person: Person, kind: str, options: Options) -> str:
    track = person.patient.track(kind)
    if track.zeros < 2:
        return f"{person.name} isn't severely wounded: it is for two or three zeros."
    if track.trauma_care_tried and options.care_attempts == "one":
        return f"{person.name} has had the one try since the last {kind} hit."
    return ""


def trauma_care(scene: GamersScene, who: str, track: str, healer: str, skill: int = 0) -> None:
    person, helper = scene.character(who), scene.table.characters.get(healer)
    if refusal := trauma_care_refusal(person, track, scene.options):
        raise Refusal(refusal)
    person.patient.track(track).trauma_care_tried = True
    terms = [skill_term(helper, track, skill), Term("trauma care", TRAUMA_DM, "trauma_care")]
    if check(scene, "roll", f"Trauma care on {person.name}", helper, terms) in (SUCCESS, TRIUMPH):
        come_round(scene, person, track, "trauma_result")
    else:
        scene.announce(person, f"Trauma care on {person.name} fails.", "trauma_result")
