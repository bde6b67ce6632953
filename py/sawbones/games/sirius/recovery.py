"""Stabilizing, healing, buying a dot back, and what each timer does."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.action import Values, patient_field
from sawbones.engine.fields import Field, Number, Option, Pick
from sawbones.engine.healers import OUTSIDER, Skill, healer_field
from sawbones.engine.log import Term
from sawbones.engine.refusal import Refusal
from sawbones.games.sirius import pools
from sawbones.games.sirius.harm import BLEEDS_EVERY, BRAWN, HARDEST_HIT, die, fit_damage, living
from sawbones.games.sirius.options import LEVELS, Options
from sawbones.games.sirius.patient import (
    BLEEDING,
    DAZED,
    MOST_BRAWN,
    MOST_FIRST_AID_DICE,
    OUT,
    Avatar,
    SiriusScene,
    SiriusTable,
    is_conscious,
    modifier,
    modifier_terms,
)

OUTSIDERS_DICE = 4  # until the table enters theirs


def healers(table: SiriusTable, who: str) -> Pick:
    def skill_of(avatar: Avatar) -> Skill:
        dice = max(1, avatar.patient.first_aid + modifier(avatar, table.options))
        hindrance = "" if is_conscious(avatar) else "dead" if avatar.patient.dead else "unconscious"
        return Skill(dice, words.plural(dice, "die", "dice"), hindrance)

    return healer_field(table, who, skill_of, remember="healer")


def deadlines(table: SiriusTable) -> list[tuple[int, str]]:
    """The seconds that each bleeding avatar has to live, and their name, soonest first."""
    bleeding = [it for it in table.characters.values() if BLEEDING in it.timers]
    return sorted((seconds_to_live(it, table.options), it.name) for it in bleeding)


def stabilize_fields(table: SiriusTable, values: Values) -> Iterator[Field]:
    yield patient_field(table)
    ways = [Option("first_aid", "First Aid", "needs a roll"), Option("regen", "Regen", "no roll")]
    yield Pick("by", "With", ways, default="first_aid")
    if values["by"] == "first_aid":
        yield healers(table, values["who"])
        if values["healer"] == OUTSIDER:
            yield Number("dice", "First Aid dice", 1, MOST_FIRST_AID_DICE, default=OUTSIDERS_DICE)


def stabilize(scene: SiriusScene, who: str, by: str, healer: str = "", dice: int = 0) -> None:
    avatar = living(scene, who)
    if BLEEDING not in avatar.timers:
        raise Refusal(f"{avatar.name} isn't bleeding.")
    if by == "first_aid":
        helper = scene.table.characters.get(healer)
        terms = [Term("First Aid", helper.patient.first_aid if helper else dice, "first_aid_roll")]
        terms += modifier_terms(helper, scene.options) if helper else []
        prompt, stakes = f"First Aid on {avatar.name}", ("stable", "still bleeding")
        if not pools.passes(scene, "roll", prompt, helper, terms, "stabilizing", stakes):
            scene.announce(avatar, f"First Aid fails: {avatar.name} still bleeds.", "stabilizing")
            return
    del avatar.timers[BLEEDING]
    how = "First Aid" if by == "first_aid" else "A shot of regen"
    scene.announce(avatar, f"{how} stops {avatar.name}'s bleeding.", "stabilizing")


def heal_fields(table: SiriusTable, values: Values) -> Iterator[Field]:
    yield patient_field(table)
    patient = table.characters[values["who"]].patient
    tracks = [Option(it, words.label(it), f"{patient.lost(it)} lost") for it in LEVELS]
    yield Pick("track", "Track", tracks, default=max(LEVELS, key=patient.lost))
    grid = range(1, min(18, max(1, patient.lost(values["track"]))) + 1)
    yield Number("points", "Points regained", 1, HARDEST_HIT, grid=grid, leap=5, fires=True)


def heal(scene: SiriusScene, who: str, track: str, points: int) -> None:
    regain(scene, living(scene, who), track, points, "waking", headline=True)


def regain(
    scene: SiriusScene, avatar: Avatar, track: str, points: int, rule: str, headline: bool
) -> None:
    patient, options = avatar.patient, scene.options
    was, level = patient.left(track, options), patient.level(track, options)
    patient.set_left(track, left := min(patient.size(options), was + points), options)
    terms = [Term("before", was, "dots"), Term("regained", points, rule)]
    if left < was + points:
        terms.append(Term("no more than full", left - was - points, "dots"))
    name = patient.level_name(track, options)
    text = f"{avatar.name}'s {words.label(track)}: {was} → {left}, {name}."
    scene.tell(avatar, text, rule, terms, headline or patient.level(track, options) != level)
    _feel_better(scene, avatar, track)


def _feel_better(scene: SiriusScene, avatar: Avatar, track: str) -> None:
    patient, was_awake = avatar.patient, is_conscious(avatar)
    if track == "bashing":
        patient.knocked_out = False
    else:
        if BLEEDING in avatar.timers and not patient.is_incapacitated("fatal", scene.options):
            del avatar.timers[BLEEDING]
            scene.announce(avatar, f"{avatar.name} stops bleeding.", "waking")
        if BLEEDING not in avatar.timers:
            patient.passed_out = False
    if is_conscious(avatar) and not was_awake:
        scene.announce(avatar, f"{avatar.name} wakes.", "waking")


def buy_back_fields(table: SiriusTable, values: Values) -> Iterator[Field]:
    yield patient_field(table)
    lost = dict.fromkeys(scar.what for scar in table.characters[values["who"]].scars)
    about = "It costs Upgrade Points, which the player takes off their sheet."
    about = about if lost else "They have lost no dot."
    yield Pick("aptitude", "Aptitude", [Option(it, it) for it in lost], help=about, fires=True)


def buy_back(scene: SiriusScene, who: str, aptitude: str) -> None:
    avatar = living(scene, who)
    avatar.scars.remove(next(scar for scar in avatar.scars if scar.what == aptitude))
    scene.announce(avatar, f"{avatar.name} buys back a dot of {aptitude}.", "critical")
    if aptitude == BRAWN and avatar.patient.brawn < MOST_BRAWN:
        avatar.patient.brawn += 1
        for track in LEVELS:  # each track has grown by a point
            _feel_better(scene, avatar, track)


def seconds_to_live(avatar: Avatar, options: Options) -> int:
    """For someone who is bleeding and left alone."""
    return avatar.timers[BLEEDING] + (avatar.patient.left("fatal", options) - 1) * BLEEDS_EVERY


def warning(avatar: Avatar, options: Options, timer: str) -> str:
    last_point = timer == BLEEDING and avatar.patient.left("fatal", options) == 1
    return f"{avatar.name} bleeds to death" if last_point else ""


def fire(scene: SiriusScene, avatar: Avatar, timer: str) -> None:
    patient = avatar.patient
    if patient.dead:
        return
    if timer == BLEEDING:
        patient.fatal_lost += 1
        avatar.timers[BLEEDING] = BLEEDS_EVERY
        left = patient.left("fatal", scene.options)
        scene.announce(avatar, f"{avatar.name} bleeds: Fatal {left + 1} → {left}.", "bleeding_out")
        if left == 0:
            die(scene, avatar, "death")
    elif timer == DAZED:
        scene.announce(avatar, f"{avatar.name}'s daze ends.", "daze")
    elif timer == OUT:
        ending = " wakes" if is_conscious(avatar) else "'s knock-out ends, but they stay under"
        scene.announce(avatar, f"{avatar.name}{ending}.", "waking")
    else:
        regain(scene, avatar, timer, 1, f"{timer}_rate", headline=False)


def settle(scene: SiriusScene, avatar: Avatar) -> None:
    patient = avatar.patient
    fit_damage(avatar, scene)
    if patient.dead:
        patient.knocked_out = patient.passed_out = False
        avatar.timers.clear()
        return
    for track in LEVELS:
        mends = patient.lost(track) and not (track == "fatal" and BLEEDING in avatar.timers)
        avatar.keep_timer(track, scene.options.rate(track) if mends else 0)
