"""In every game, an account tells every change, and a promise is what playing it gives."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

import fourth_game
import sawbones
from random_play import EVERY_GAME, answer_somehow, any_action, play_on
from sawbones.engine import words
from sawbones.engine.actions.edits import Edited
from sawbones.engine.campaign import Campaign, playing
from sawbones.engine.limits import YEAR
from sawbones.engine.odds import Hint, Note, timeline, timelines, try_out
from sawbones.engine.play import Changed, read_inputs
from sawbones.engine.table import Sheet, reading
from tables import advice

pytestmark = pytest.mark.usefixtures("duel")
every_game = pytest.mark.parametrize("game", EVERY_GAME)


@pytest.fixture
def scenes(monkeypatch):
    """The scene behind each entry, as it is logged."""
    seen, entry_for = [], playing.entry_for

    def watched(game, scene, *rest):
        seen.append(scene)
        return entry_for(game, scene, *rest)

    monkeypatch.setattr(playing, "entry_for", watched)
    return seen


def each_action(campaign, luck, tries):
    for _ in range(tries):
        with suppress(sawbones.Refusal):
            campaign.begin(*any_action(campaign, luck))
            while campaign.question:
                answer_somehow(campaign, luck)
            yield campaign.last_entry
        campaign.cancel()


def untold(scene, entry):
    """Return what changed in anyone, that the result which the table reads doesn't say."""
    missing = []
    for who in scene.table.characters.keys() & scene.before.table.characters.keys():
        was, now = scene.before[who], scene[who]
        result = entry.summary_for(who)
        records = [it for it in scene.records if it.about and it.about.id == who]
        headlines = [it for it in records if scene.is_headline(it) and it.words in result]
        said = scene.before.state(was)
        for record in headlines:
            said |= record.event.tells
            for value in record.event.tells.values():
                if type(value) is int and value and words.number(value) not in record.words:
                    missing.append(f"{record.words} doesn't say {value}")
        state, is_dead = scene.state(now), scene.standing(now) == "dead"
        for stat in scene.rules.sheet.told:
            moot = is_dead and stat.says and stat.key != "dead"
            if said.get(stat.key, state[stat.key]) != state[stat.key] and not moot:
                missing.append(f"{now.name}'s {stat.key}")
        # Whatever the game has declared, a state that has changed needs some word about them.
        if scene.before.state(was) != state and not headlines and not about_the_table(scene):
            missing.append(f"anything about {now.name}")
        if scene.before.standing(was) != scene.standing(now) and not headlines:
            missing.append(f"{now.name}'s standing")
        lost = {(it.event.field.name if isinstance(it.event, Edited) else "") for it in headlines}
        for scar in now.scars[len(was.scars) :] if "scars" not in lost else ():
            if scar.what not in result:
                missing.append(f"{now.name}'s scar")
        for name in {it.name for it in was.conditions} ^ {it.name for it in now.conditions}:
            if name not in entry.summary:
                missing.append(f"{now.name}'s condition")
    return missing


def about_the_table(scene):
    """A house rule moves everyone's modifiers and caps, and a group goes on stage as one."""
    before = scene.before.table
    moved = any(it.on_stage != before.characters.get(it.id, it).on_stage for it in scene.everyone())
    return moved or scene.house_rules != before.house_rules or any(
        it.conditions != before.characters.get(it.id, it).conditions for it in scene.everyone()
    )


@every_game
def test_an_account_tells_every_change(game, scenes):
    entries = 0
    for seed in range(25):
        luck = random.Random(seed)
        for entry in each_action(sawbones.sample_campaign(game, luck), luck, 50):
            assert untold(scenes[-1], entry) == [], entry.text
            entries += 1
    assert entries > 500


def test_that_check_catches_a_change_that_nothing_tells(scenes):
    game = fourth_game.GAME
    nerve = reading("nerve", lambda duellist, _: duellist.patient.nerve)
    sheet = Sheet(fourth_game.Duellist, [nerve], fourth_game.SHEET.standing)
    campaign = Campaign(replace(game, rules=replace(game.rules, sheet=sheet)), game.new_table("Dawn"))
    campaign.habits.dice = "app"
    campaign.play("add", name="Percy")
    campaign.play("hit", "Percy", dice=1)
    assert untold(scenes[-1], campaign.last_entry) == ["anything about Percy"]


def positions(game, count=60):
    for seed in range(count):
        luck = random.Random(seed)
        campaign = sawbones.sample_campaign(game, luck)
        play_on(campaign, luck, 18, unless=("wait", "rest") if seed % 2 else ())
        yield campaign


def waited(campaign, **inputs):
    """Return a copy after a wait in which the table carries on, and takes each proposal."""
    copy = Campaign(campaign.game, campaign.table, random.Random(1))
    copy.play("wait", **inputs)
    while question := copy.question:
        copy.answer("carry_on") if question.key == "warning" else copy.let_app_answer()
    return copy


def passed(copy):
    return copy.last_entry.until - copy.last_entry.at


@every_game
def test_a_timeline_is_what_waiting_gives(game):
    checked = 0
    for campaign in positions(game):
        for ahead in timelines(campaign.position):
            if ahead.steps and not ahead.rolls_in and ahead.steps[-1].at < 10 * YEAR:
                after = waited(campaign, amount=ahead.steps[-1].at, unit="seconds")
                start, who = campaign.table.clock, ahead.character.id
                lines = {(it.at - start, it.text) for it in after.last_entry.working if it.who == who}
                assert {(step.at, step.words) for step in ahead.steps} <= lines
                assert after.position.standing(after.position[who]) == after.position.standing(ahead.character)
                checked += 1
    assert checked > 10


@every_game
def test_next_event_and_until_healed_take_as_long_as_their_buttons_say(game):
    checked = 0
    for campaign in positions(game):
        if any(it.rolls_in for it in timelines(campaign.position)):
            continue
        ends = {it.value for it in campaign.fields("wait")[-1].choices}
        for hint in advice(campaign, "wait", Hint):
            if hint.value in ends and not hint.tone and (seconds := passed(waited(campaign, until=hint.value))) < YEAR:
                assert hint.lines[0] == words.duration(seconds)
                checked += 1
    assert checked > 10


@every_game
def test_what_is_said_to_be_left_unhealed_is_so_after_ten_years(game):
    checked = 0
    for campaign in positions(game, 30):
        position, left_unhealed = campaign.position, campaign.game.advisor.left_unhealed
        if any(it.rolls_in or it.healed_in > 10 * YEAR for it in timelines(position)):
            continue
        notes = [note.text for note in advice(campaign, "wait", Note)]
        after = waited(campaign, amount=10 * YEAR, unit="seconds").position
        for character in after.table.on_stage:
            foreseen = timeline(position, position[character.id]).character
            assert after.state(character) == position.state(foreseen)
            troubles = () if after.standing(character) == "dead" else left_unhealed(character, after.house_rules)
            for trouble in troubles:
                assert any(trouble in note and character.name in note for note in notes)
            checked += 1
    assert checked > 20


@every_game
def test_a_preview_is_what_saving_gives(game):
    checked = 0
    for seed, campaign in enumerate(positions(game, 30)):
        luck, others = random.Random(seed), [it for it, kind in campaign.actions.items() if not kind.about.previewed]
        for _ in range(8):
            action, inputs = any_action(campaign, luck, unless=others)
            with suppress(sawbones.Refusal):
                scene = try_out(campaign.position, read_inputs(campaign.action(action), campaign.position, inputs).action)
                shown = " ".join(note.text for note in advice(campaign, action, Note, **inputs))
                campaign.begin(action, inputs)
                while campaign.question:
                    campaign.let_app_answer()
                assert campaign.table == scene.table
                for record in scene.records:
                    assert not isinstance(record.event, Changed) or record.words in shown
                checked += 1
    assert checked > 30
