"""In every game, an account tells every change, and a promise is what playing it gives."""

import random
from dataclasses import replace

import pytest

import fourth_game
import sawbones
from random_play import EVERY_GAME, any_action, play_on, share_of
from sawbones import Refusal
from sawbones.engine import words
from sawbones.engine.actions.edits import Edited
from sawbones.engine.actions.names import names_in_brief
from sawbones.engine.campaign import Campaign, playing
from sawbones.engine.limits import HOUR, YEAR
from sawbones.engine.odds import Hint, Note, timeline, timelines, try_out
from sawbones.engine.play import Changed, read_inputs
from sawbones.engine.table import Sheet, reading
from sawbones.games.registry import SHELF
from tables import advice, refusable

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
        entries = len(campaign.log)
        play_on(campaign, luck, 1)
        if len(campaign.log) > entries:
            yield campaign.last_entry


def untold(scene, entry):
    """Yield what changed in anyone, that the result which the table reads doesn't say."""
    for who in scene.table.characters.keys() & scene.before.table.characters.keys():
        was, now, result = scene.before[who], scene[who], entry.summary_for(who)
        own = [it for it in scene.records if it.about and it.about.id == who]
        headlines = [it for it in own if scene.is_headline(it) and it.words in result]
        said, state = scene.before.state(was), scene.state(now)
        for record in headlines:
            news = [it for key, it in record.event.new_values.items() if it != said.get(key)]
            numbers = [it for it in news if type(it) is int and it]
            said |= record.event.new_values
            if not isinstance(record.event, Edited):  # its field shows the value in its own way
                yield from (
                    f"{it} in {record.words}"
                    for it in numbers
                    if words.number(it) not in record.words
                )
        for stat in scene.rules.sheet.reported:
            moot = scene.standing(now) == "dead" and stat.sayings and stat.key != "dead"
            if said.get(stat.key, state[stat.key]) != state[stat.key] and not moot:
                yield f"{now.name}'s {stat.key}"
        # Whatever the game has declared, someone whose numbers have changed needs some word.
        same_rules = scene.house_rules == scene.before.house_rules  # or all modifiers may move
        if same_rules and game_state(scene.before, was) != game_state(scene, now) and not headlines:
            yield f"anything about {now.name}"
        if scene.before.standing(was) != scene.standing(now) and not headlines:
            yield f"{now.name}'s standing"
        yield from (
            f"{now.name}'s scar" for it in now.scars[len(was.scars) :] if it.what not in result
        )
        conditions = {it.name for it in was.conditions} ^ {it.name for it in now.conditions}
        yield from (f"{now.name}'s {it}" for it in conditions if it not in entry.summary)


def game_state(position, character):
    return position.state(character) | {"on_stage": None, "conditions": None}


@every_game
def test_an_account_tells_every_change(game, scenes):
    entries = 0
    for seed in range(25):
        luck = random.Random(seed)
        for entry in each_action(sawbones.sample_campaign(game, luck), luck, 50):
            assert list(untold(scenes[-1], entry)) == [], entry.text
            entries += 1
        if game in SHELF and entries > share_of(500, game):
            break
    assert entries > share_of(500, game)


def test_that_check_catches_a_change_that_nothing_tells(scenes):
    game = fourth_game.GAME
    nerve = reading("nerve", lambda duellist, _: duellist.patient.nerve)
    sheet = Sheet(fourth_game.Duellist, [nerve], fourth_game.SHEET.standing)
    campaign = Campaign(
        replace(game, rules=replace(game.rules, sheet=sheet)), game.new_table("Dawn")
    )
    campaign.habits.dice = "app"
    campaign.play("add", name="Percy")
    campaign.play("hit", "Percy", dice=1)
    assert list(untold(scenes[-1], campaign.last_entry)) == ["anything about Percy"]


def positions(game, count=60):
    for seed in range(share_of(count, game)):
        luck = random.Random(seed)
        campaign = sawbones.sample_campaign(game, luck)
        play_on(campaign, luck, 18, unless=("wait", "rest") if seed % 2 else ())
        living = [name for name in campaign.names if not campaign.state(name).get("dead")]
        if game in SHELF and seed % 3 and living:  # some have no clock of their own
            with refusable(campaign):
                wound = {"name": "Sprain", "heals_in": luck.randint(1, 99) * HOUR}
                campaign.play("name_wound", luck.choice(living), **wound)
        yield campaign


def enough_on_the_clock(game):
    """Dice cut many timelines short in your own game."""
    return 5 if game == "custom" else share_of(10, game)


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
                lines = {
                    (it.at - start, it.text) for it in after.last_entry.working if it.who == who
                }
                assert {(step.at, step.words) for step in ahead.steps} <= lines
                assert after.position.standing(after.position[who]) == after.position.standing(
                    ahead.character
                )
                checked += 1
    assert checked > enough_on_the_clock(game)


@every_game
def test_next_event_and_until_healed_take_as_long_as_their_buttons_say(game):
    checked = 0
    for campaign in positions(game):
        if any(it.rolls_in for it in timelines(campaign.position)):
            continue
        ends = {it.value for it in campaign.fields("wait")[-1].choices}
        for hint in advice(campaign, "wait", Hint):
            if hint.value not in ends or hint.tone:
                continue
            try:
                seconds = passed(waited(campaign, until=hint.value))
            except Refusal:
                assert hint.lines[0] in ("none is due", "nobody is healing")
                continue
            if seconds < YEAR:
                assert hint.lines[0] == words.duration(seconds)
                checked += 1
    assert checked > enough_on_the_clock(game)


@every_game
def test_what_is_said_to_be_left_unhealed_is_so_after_ten_years(game):
    checked = 0
    for campaign in positions(game, 30):
        position, left_unhealed = campaign.position, campaign.game.advisor.left_unhealed
        if any(it.cut_at for it in timelines(position)):
            continue
        notes = [note.text for note in advice(campaign, "wait", Note)]
        after = waited(campaign, amount=10 * YEAR, unit="seconds").position
        sufferers = {}
        for character in after.table.characters.values():
            if not (character.on_stage or character.in_party):
                continue
            foreseen = timeline(position, position[character.id]).character
            assert after.state(character) == position.state(foreseen)
            troubles = (
                ()
                if after.standing(character) == "dead"
                else left_unhealed(character, after.house_rules)
            )
            for trouble in troubles:
                sufferers.setdefault(trouble, []).append(character)
            checked += 1
        for trouble, characters in sufferers.items():
            names = f"for {names_in_brief(characters)}."
            assert any(trouble in note and note.endswith(names) for note in notes)
    assert checked > share_of(20, game)


def save(campaign, action, inputs):
    campaign.begin(action, inputs)
    while campaign.question:
        campaign.let_app_answer()


@every_game
def test_a_preview_is_what_saving_gives(game):
    checked = 0
    for seed, campaign in enumerate(positions(game, 30)):
        luck, others = (
            random.Random(seed),
            [it for it, kind in campaign.actions.items() if not kind.about.previewed],
        )
        for _ in range(8):
            action, inputs = any_action(campaign, luck, unless=others)
            try:
                form = read_inputs(campaign.action(action), campaign.position, inputs)
                scene = try_out(campaign.position, form.action)
            except Refusal:
                with pytest.raises(Refusal):
                    save(campaign, action, inputs)
                campaign.cancel()
                continue
            shown = " ".join(note.text for note in advice(campaign, action, Note, **inputs))
            save(campaign, action, inputs)
            assert campaign.table == scene.table
            for record in scene.records:
                assert not isinstance(record.event, Changed) or record.words in shown
            checked += 1
    assert checked > share_of(30, game)
