"""Each action of each game, played once through its form."""

import pytest
from playwright.sync_api import expect

from browser.positions import GAMES, HEALER, MOOK, VICTIM, aftermath, fight, party, play, two_zeros
from sawbones.games import find_game

pytest_plugins = ["browser.phones"]

PLAYS = {}


def plays(action, *games):
    """Mark a function as the way to play an action in these games or, if none is named, in all."""

    def register(function):
        PLAYS.update({(game, action): function for game in games or GAMES})
        return function

    return register


@pytest.mark.parametrize(
    ("game", "action"), [(game, action) for game in GAMES for action in find_game(game).all_actions]
)
def test_an_action_is_played_through_its_form_as_one_undo_step(gm, game, action):
    assert (game, action) in PLAYS, "A new action needs a function here that plays it."
    PLAYS[game, action](gm, game)
    expect(gm.sheet).to_have_count(0)
    assert gm.saved().last_entry.action == action

    gm.tap("Undo")
    assert gm.saved().table == gm.arrived_at


# In every game


@plays("add")
def add(gm, game):
    gm.sit_down(party(game))
    gm.tap("Add", "New character")
    gm.type("Name", "Nell")
    gm.type("Group", "Allies")
    gm.tap("Add")
    expect(gm.page.get_by_role("heading", name="Allies")).to_be_visible()
    assert gm.names()[-1] == "Nell"


@plays("add_mooks")
def add_mooks(gm, game):
    gm.sit_down(party(game))
    template = list(find_game(game).templates)[-1]
    gm.tap("Add")
    gm.tick(template)
    gm.tap_value(2)
    assert gm.names()[4:] == [f"{template} 1", f"{template} 2"]


@plays("edit")
def edit(gm, game):
    gm.sit_down(party(game))
    gm.details(HEALER[game])
    gm.tap("Edit")
    gm.type("Notes", "Faints at the sight of blood.")
    gm.tap("Save")
    expect(gm.pane.locator(".notes")).to_have_text("Faints at the sight of blood.")


@plays("correct")
def correct(gm, game):
    label, key, after = {
        "gamers": ("Endurance", "endurance", 7),
        "foregone": ("Blood", "blood", 49),
        "sirius": ("Fatal left", "fatal", 17),
    }[game]
    gm.sit_down(party(game))
    gm.details(VICTIM[game])
    gm.tap("Correct by hand", f"Lower {label}", "Save")
    assert gm.saved().state(VICTIM[game])[key] == after


@plays("save_template")
def save_template(gm, game):
    gm.sit_down(party(game))
    gm.details(VICTIM[game])
    gm.tap("Save as template")
    gm.type("Template name", "Rival")
    gm.tap("Save as template")
    assert gm.saved().table.templates[-1].name == "Rival"


@plays("forget_template")
def forget_template(gm, game):
    gm.sit_down(party(game))
    gm.menu("Forget a template")
    gm.tick(MOOK[game])
    gm.tap("Forget a template")
    assert MOOK[game] not in [template.name for template in gm.saved().table.templates]


@plays("remove")
def remove(gm, game):
    gm.sit_down(fight(game))
    gm.details(VICTIM[game])
    gm.tap("Remove")
    expect(gm.row(VICTIM[game])).to_have_count(0)


@plays("clear_defeated")
def clear_defeated(gm, game):
    campaign = party(game, mooks=3)
    felled = {"gamers": {"strength": 0}, "foregone": {"blood": 0}, "sirius": {"fatal": 0}}[game]
    for name in (f"{MOOK[game]} 1", f"{MOOK[game]} 3", VICTIM[game]):
        play(campaign, "correct", name, **felled)
    gm.sit_down(campaign)
    gm.tap("Clear out 2 defeated mooks")
    assert gm.names() == [*party(game).names, f"{MOOK[game]} 2"]


@plays("house_rules")
def house_rules(gm, game):
    label, option, value = {
        "gamers": ("Fatigue stops at 1", "fatigue_floor", True),
        "foregone": ("Count supplies", "count_supplies", False),
        "sirius": ("Always", "bleeding", "always"),
    }[game]
    gm.sit_down(party(game))
    gm.menu("House rules")
    gm.tick(label)
    gm.tap("Save")
    expect(gm.pane).to_contain_text("1 rule changed")
    assert getattr(gm.saved().table.house_rules, option) == value


@plays("edit_campaign")
def edit_campaign(gm, game):
    gm.sit_down(party(game))
    gm.menu("Name and clock")
    gm.type("Campaign name", "The long road")
    gm.tap("Raise Day by 10", "Save")
    expect(gm.page.get_by_role("banner")).to_contain_text("The long road")
    expect(gm.page.get_by_role("banner")).to_contain_text("Day 11")


@plays("wait")
def wait(gm, game):
    gm.sit_down(party(game))
    gm.tap("Time")
    gm.tick("Hours")
    gm.tap("3")
    gm.tap_value("time")
    expect(gm.page.get_by_role("banner")).to_contain_text("11:00")


# GAMERS


@plays("hit", "gamers")
def mental_hit(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Osei")
    gm.tick("Mental")
    gm.choose("Attacker", "Wren · +1")
    gm.tap_value("small", 3, "grit")
    expect(gm.row("Osei")).to_contain_text("GRI 5")


@plays("end_fight", "gamers")
def end_the_conflict(gm, game):
    gm.sit_down(fight(game))
    gm.tap("End fight")
    gm.touch(gm.sheet.get_by_role("group", name="Wren").get_by_role("radio", name="Left out"))
    gm.tap("End the conflict")
    expect(gm.row("Mara")).to_contain_text("REF 8")
    expect(gm.row("Wren")).to_contain_text("Unhurt")


@plays("first_aid", "gamers")
def first_aid_split_by_hand(gm, game):
    gm.sit_down(aftermath(game))
    gm.treat("Mara")
    gm.tap("Give first aid")
    gm.tap_value(8)
    gm.tap("Split it by hand", "Lower Endurance", "Raise Reflexes")
    gm.touch(gm.sheet.get_by_role("button", name="Place 2 of 2"))
    expect(gm.row("Mara")).to_contain_text("END 4")
    expect(gm.row("Mara")).to_contain_text("REF 9")


@plays("trauma_care", "gamers")
def trauma_care(gm, _game):
    gm.sit_down(two_zeros())
    gm.treat("Wren")
    gm.tap("Give trauma care")
    gm.tap_value(9, "strength")
    assert gm.saved().state("Wren")["full_strength"] == 5
    assert [scar.what for scar in gm.saved()["Wren"].scars] == ["Strength"]


@plays("rest", "gamers")
def rest(gm, game):
    gm.sit_down(aftermath(game))
    gm.tap("Time", "Rest")
    gm.tick("Clinic")
    gm.tap("14")
    gm.tap_value("days")
    expect(gm.page.get_by_role("banner")).to_contain_text("Day 15")
    assert gm.saved().last_entry.inputs["surroundings"] == 2


# The Foregone Trail


@plays("hit", "foregone")
def melee_hit(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Boone")
    gm.tick("Melee")
    gm.tap_value("maximum")
    expect(gm.row("Boone")).to_contain_text("+2 injury pending")


@plays("peril", "foregone")
def peril(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Boone")
    gm.tap("Peril")
    gm.tick("Illness")
    gm.tap_value(2)
    expect(gm.row("Boone")).to_contain_text("Illness 2")


@plays("life_force", "foregone")
def life_force(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Boone")
    gm.tap("Life Force")
    gm.tick("Tears")
    gm.tap_value(15)
    expect(gm.row("Boone")).to_contain_text("Passed out")


@plays("pay", "foregone")
def pay(gm, game):
    campaign = fight(game)
    before = campaign.state("Little Sal")
    gm.sit_down(campaign)
    gm.touch(gm.page.get_by_role("button", name="for Little Sal"))
    assert gm.saved().state("Little Sal")["tears"] == before["tears"] - before["tears_cost"]


@plays("end_fight", "foregone")
def end_the_combat(gm, game):
    gm.sit_down(fight(game))
    gm.tap("End fight", "End the combat")
    expect(gm.row("Boone")).to_contain_text("Wound 2 (−15B −15S) untreated")


@plays("first_aid", "foregone")
def splint(gm, game):
    gm.sit_down(aftermath(game))
    gm.treat("Little Sal")
    gm.tick("Splint")
    gm.tap_value(1)
    assert gm.saved().state("Little Sal")["injury_treated"]
    assert gm.saved().table.shared.splint == 0


@plays("cauterize", "foregone")
def cauterize(gm, game):
    gm.sit_down(aftermath(game))
    gm.tap("Aftermath")
    gm.touch(gm.treatment("Boone", "Cauterize"))
    gm.tick("Gunpowder")
    gm.tap("Deal")
    gm.tap_value("bet")
    assert gm.saved().table.shared.gunpowder == 1


@plays("supplies", "foregone")
def supplies(gm, game):
    gm.sit_down(party(game))
    gm.tap("Supplies", "Raise Splint", "Raise Splint", "Save")
    expect(gm.page.get_by_role("main")).to_contain_text("Splint 3")


# The Sirius Galaxy


@plays("hit", "sirius")
def critical_that_maims(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Tarn")
    gm.tap_value(11, "fail", "permanent_injury", "Brawn", 3)
    expect(gm.row("Tarn")).to_contain_text("dazed 30 s")
    assert gm.saved().state("Tarn")["brawn"] == 3


@plays("knock_out", "sirius")
def knock_out(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Kit")
    gm.tap("Knock out")
    gm.tap_value("front_relaxed", 2, 1, 9)
    expect(gm.row("Kit")).to_contain_text("Out cold 9 min")


@plays("end_fight", "sirius")
def end_the_fight(gm, game):
    gm.sit_down(fight(game))
    gm.tap("End fight", "End the fight")
    expect(gm.button("Aftermath")).to_be_visible()


@plays("stabilize", "sirius")
def regen(gm, game):
    gm.sit_down(aftermath(game))
    gm.treat("Kit")
    gm.tick("Regen")
    gm.tap("Stabilize")
    expect(gm.row("Kit")).not_to_contain_text("Bleeding")


@plays("heal", "sirius")
def heal(gm, game):
    gm.sit_down(aftermath(game))
    gm.treat("Tarn")
    gm.tap_value(6)
    expect(gm.row("Tarn")).to_contain_text("Unhurt")


@plays("buy_back", "sirius")
def buy_back(gm, game):
    campaign = party(game)
    play(campaign, "hit", "Tarn", "fail", "permanent_injury", "Brawn", 3, points=11)
    gm.sit_down(campaign)
    gm.details("Tarn")
    expect(gm.pane).to_contain_text("Brawn −1")
    gm.tap("Buy a dot back")
    gm.tap_value("Brawn")
    assert gm.saved().state("Tarn")["brawn"] == 4


@plays("confirm_sheet", "sirius")
def confirm_sheet(gm, game):
    gm.sit_down(party(game))
    gm.tap("They match")
    expect(gm.button("They match")).to_have_count(0)
