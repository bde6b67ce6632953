"""Treatments, the rules' own buttons, and healing by hand."""

from collections.abc import Iterator
from typing import ClassVar

from sawbones.engine import words
from sawbones.engine.forms import AnyField, Choice, Pick, Values
from sawbones.engine.play import About, Action, Event, entered, entered_each, one_patient, victims
from sawbones.engine.refusal import NothingToChange, Refusal

from .harm import track_field
from .inputs import (
    asked_for,
    begin,
    begin_on_track,
    healers,
    needs_a_healer,
    points_field,
    points_of,
)
from .interpreter.events import PASS
from .interpreter.program import Body
from .interpreter.run import Run
from .model.amounts import ALL, NOTHING
from .model.nouns import Rest, Trigger
from .model.parts import ANY, STANDINGS, Track, Treatment
from .rules import OwnPosition, OwnScene


def _any_track(position: OwnPosition, _so_far: object) -> Pick | None:
    tracks = position.house_rules.program.tracks.values()
    return track_field([track for track in tracks if track.takes_healing])


def _points_healed(position: OwnPosition, _so_far: object) -> AnyField:
    return points_field(position.house_rules.program.whole.healing_is_called)


def _asked_to_heal(position: OwnPosition, so_far: "Heal") -> Iterator[AnyField]:
    return asked_for(position, "heal", [position[so_far.who]])


class Heal(Action, id="heal", about=About("Give points back", may_ask=("healing",))):
    who: str = entered(one_patient)
    track: str | None = entered(_any_track)
    asked: Values = entered_each(_asked_to_heal)
    points: int | str = entered(_points_healed)

    def play(self, scene: OwnScene) -> None:
        run = begin_on_track(scene, person := scene.living(self.who), self.track, self.asked)
        track = run.track
        if track and not (run.taken(track) or "before_healing" in run.program.on):
            raise Refusal(f"{person.name} has no damage on {track.name}.", "track")
        run.values["points"] = run.values["healing"] = points_of(run, self.points, "healing")
        if run.fire("before_healing") and track:
            run.heal(run.values["healing"], [track])
        if person == scene.before[self.who]:
            said = " ".join(record.words for record in scene.records)  # a rule may have told why
            raise NothingToChange(said or f"{person.name} has nothing there to heal.")


class Treated(Event):
    treatment: str
    works: bool

    def words(self, name: str) -> str:
        return f"{self.treatment} {'works' if self.works else 'fails'} for {name}."


class StartedHealing(Event):
    track: str
    sentence = "{name}'s {track} will now heal with time."


def awaits_treatment(body: Body, track: Track) -> bool:
    is_untreated = f"treated.{track.key}" not in body.patient.states
    return track.heals_when == "once_treated" and is_untreated and bool(body.taken(track))


def tracks_helped(treatment: Treatment, body: Body) -> list[Track]:
    """The tracks that it would do something for, the most urgent first."""
    treated = [track for track in body.hurt_tracks() if treatment.treats(track)]
    heals = treatment.heals != NOTHING
    return by_urgency([each for each in treated if heals or awaits_treatment(body, each)], body)


def by_urgency(tracks: list[Track], body: Body) -> list[Track]:
    def urgency(track: Track) -> tuple[int, int, float]:
        states = body.program.states.values()
        own = (each for each in states if track.key in (each.level_on, each.ends_on_healing))
        held = [state for state in own if body.level(state)]
        standing = max((STANDINGS.index(state.standing) for state in held), default=0)
        penalty = min((body.value(state.modifier) for state in held), default=0)
        return standing, -penalty, body.taken(track) / body.depth(track)

    return sorted(tracks, key=urgency, reverse=True)


def forbids(part: Treatment | Trigger | Rest, body: Body) -> str:
    """Return why its `if` rules it out for someone, if it does."""
    if body.allows(part.if_):
        return ""
    name = body.person.name
    return part.otherwise.replace("{name}", name) or f"{part.name} is of no use to {name} now."


def why_not(treatment: Treatment, body: Body) -> str:
    """Return why a treatment can't be given to someone living, or nothing if it can."""
    name, stabilizes = body.person.name, treatment.stabilizes and body.standing() == "dying"
    if reason := forbids(treatment, body):
        return reason
    if any(wound.awaits == treatment.key for wound in body.person.open_wounds):
        return ""
    if not (treatment.do or stabilizes or tracks_helped(treatment, body)):
        lacks = ["isn't dying"] if treatment.stabilizes else []
        lacks += ["has no wound that needs it"] if treatment.for_wounds else []
        if treatment.track != NOTHING:
            damage = "damage" if treatment.heals != NOTHING else "damage that awaits treatment"
            where = (
                "" if treatment.track == ANY else f" on {body.program.tracks[treatment.track].name}"
            )
            lacks.append(f"has no {damage}{where}")
        return f"{name} {words.listed(lacks)}."
    if f"tried.{treatment.key}" in body.patient.states:
        return f"This was already tried on {name}. It can be tried again after a new hit."
    return ""


def _treatment(position: OwnPosition, so_far: "Treat") -> Pick:
    body = position.house_rules.of(position[so_far.who])
    treatments = body.program.treatments.values()
    useful = [each.key for each in treatments if not why_not(each, body)]
    # A few fit in a row, where one that is of no use can say why.
    listed = useful if useful and len(treatments) > 3 else list(body.program.treatments)
    choices = [Choice(each.key, each.name, unlisted=each.key not in listed) for each in treatments]
    default = next(iter(useful or listed), None)
    return Pick("Treatment", choices, default=default, place="top", menu=len(listed) > 6)


def _track_treated(position: OwnPosition, so_far: "Treat") -> Pick | None:
    body = position.house_rules.of(position[so_far.who])
    field = track_field(tracks_helped(so_far.part(position), body))
    return field.but(place="top") if field and field.place == "foot" else field


def _healer(position: OwnPosition, so_far: "Treat | Press") -> Pick | None:
    part, who = so_far.part(position), so_far.who
    if not (who and needs_a_healer(position, part)):
        return None
    return healers(position, who if isinstance(who, str) else who[0], part)


def _asked(position: OwnPosition, so_far: "Treat | Press") -> Iterator[AnyField]:
    everyone = [so_far.who] if isinstance(so_far.who, str) else so_far.who
    return asked_for(position, so_far.part(position).key, [position[who] for who in everyone])


_TREAT = About("Treat", may_ask=("roll", "healing"), rolls=True, checked_early=True)


class Treat(Action, id="treat", about=_TREAT):
    who: str = entered(one_patient)
    treatment: str = entered(_treatment)
    track: str | None = entered(_track_treated)
    healer: str | None = entered(_healer)
    asked: Values = entered_each(_asked)

    def part(self, position: OwnPosition) -> Treatment:
        return position.house_rules.program.treatments[self.treatment]

    def play(self, scene: OwnScene) -> None:
        treatment = self.part(scene)
        run = begin(scene, scene.living(self.who), treatment, self.asked, self.healer)
        if reason := why_not(treatment, run):
            raise Refusal(reason, "treatment")
        if not treatment.repeats:
            run.patient.states[f"tried.{treatment.key}"] = 1
        table = run.program.tables.get(f"treatment.{treatment.key}")
        works = not table or run.roll_on(table, announce=False) == PASS
        if table or not treatment.do:
            run.record(Treated(treatment.name, works))
        if works:
            healer = run.helper.person if run.helper else None
            scene.treated(run.person, healer, self.track or "", treatment.key)
        if works and treatment.stabilizes:
            run.stabilize()
        if works and self.track:
            run.track = run.program.tracks[self.track]
            _treat_track(run, treatment, run.track)
        run.play(treatment, treatment.do if works else treatment.on_failing)
        _check_it_did_something(run)


def _treat_track(run: Run, treatment: Treatment, track: Track) -> None:
    if treatment.heals != NOTHING:
        is_all = treatment.heals == ALL
        run.heal(run.taken(track) if is_all else run.sum_of(treatment.heals, "healing"), [track])
    if awaits_treatment(run, track):
        run.patient.states[f"treated.{track.key}"] = 1
        run.scene.record(run.person, StartedHealing(track.name), run.rule(track.id))


def _check_it_did_something(run: Run) -> None:
    scene = run.scene
    scene.settle(run.person)
    if not (scene.quiet or scene.records) and scene.table == scene.before.table:
        raise NothingToChange(f"That would change nothing for {run.person.name}.")


def pick_among(label: str, parts: list[Trigger] | list[Rest], named: str) -> Pick:
    """An action that is named for one part has no other to pick."""
    choices = [Choice(part.key, part.name) for part in parts if named in ("", part.key)]
    default = choices[0].value if choices else None
    return Pick(label, choices, default=default, place="hidden" if named else "top")


def _button(position: OwnPosition, so_far: "Press") -> Pick:
    return pick_among("Rule", position.house_rules.program.on.get("button", []), so_far.named)


class Press(Action, id="button", about=About("Use a rule", "Go", rolls=True, checked_early=True)):
    named: ClassVar[str] = ""

    who: list[str] = entered(victims)
    button: str = entered(_button)
    healer: str | None = entered(_healer)
    asked: Values = entered_each(_asked)

    def part(self, position: OwnPosition) -> Trigger:
        return position.house_rules.program.triggers[self.button]

    def play(self, scene: OwnScene) -> None:
        trigger, people = self.part(scene), [scene.living(who) for who in self.who]
        if not people:
            raise Refusal("Pick who it is for.", "who")
        for person in people:
            run = begin(scene, person, trigger, self.asked, self.healer)
            if reason := forbids(trigger, run):
                raise Refusal(reason)
            run.play(trigger, trigger.do)
        _check_it_did_something(run)
