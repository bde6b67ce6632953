"""A way to play each action of each game through its form, in a browser or on a fake phone."""

from browser.pages import house_rule, rewrite_the_rules, settings
from browser.positions import GAMES, HEALER, MOOK, VICTIM, aftermath, fight, party, play, two_zeros
from sawbones.engine.forms import Number

PLAYS = {}


def plays(action, *games):
    """Mark a function as the way to play an action in these games or, if none is named, in all."""

    def register(function):
        PLAYS.update({(game, action): function for game in games or GAMES})
        return function

    return register


def check_that_it_is_one_undo_step(gm, game, action):
    assert (game, action) in PLAYS, "A new action needs a function here that plays it."
    PLAYS[game, action](gm, game)
    gm.expect_no_sheet()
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
    gm.expect_in("table", "Allies")
    assert gm.names()[-1] == "Nell"


@plays("add_mooks")
def add_mooks(gm, game):
    gm.sit_down(party(game))
    template = gm.arrived_at.templates[-1].name
    gm.tap("Add")
    gm.tick(template)
    gm.tap_value(2)
    assert gm.names()[4:] == [f"{template} 1", f"{template} 2"]


@plays("treat_everyone")
def treat_everyone(gm, game):
    gm.sit_down(aftermath(game))
    gm.tap(
        "Aftermath",
        {"sirius": "Treat Kit", "gamers": "Treat these four"}.get(game, "Treat these two"),
    )
    gm.answer_everything()
    gm.expect_in("page", "What was done")
    gm.tap("Back")


@plays("make_camp")
def make_camp(gm, game):
    gm.sit_down(party(game))
    gm.tap("Make camp", "9 nights", "Break camp")
    gm.expect_in("head", "Day 10")


@plays("camp_routine")
def camp_routine(gm, game):
    gm.sit_down(party(game))
    gm.tap("Make camp", "Change the routine")
    gm.choose("Treated by", "c2")
    gm.tap("Save")
    gm.expect_in("page", gm.arrived_at.characters["c2"].name)
    gm.tap("Back")


@plays("edit")
def edit(gm, game):
    gm.sit_down(party(game))
    gm.details(HEALER[game])
    gm.tap("Edit sheet")
    gm.type("Private notes", "Faints at the sight of blood.")
    gm.tap("Save")
    gm.expect_in("page", "Faints at the sight of blood.")


@plays("correct")
def correct(gm, game):
    label, key, after = {
        "gamers": ("Endurance", "endurance", 7),
        "foregone": ("Blood", "blood", 49),
        "sirius": ("Fatal points left, of 18", "fatal", 17),
        "custom": ("Hit points (points left)", "hit_points", 17),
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
    assert "rival" in gm.saved().library.creatures


@plays("forget_template")
def forget_template(gm, game):
    gm.sit_down(party(game))
    gm.tap("Add", "Templates", "Delete a template")
    gm.tick(MOOK[game])
    gm.tap("Delete")
    assert MOOK[game] not in [template.name for template in gm.saved().table.templates]


@plays("remove")
def remove(gm, game):
    gm.sit_down(fight(game))
    gm.details(VICTIM[game])
    gm.tap("Remove")
    assert VICTIM[game] not in gm.names()


@plays("clear_defeated")
def clear_defeated(gm, game):
    campaign = party(game, mooks=3)
    felled = {
        "gamers": {"strength": 0},
        "foregone": {"blood": 0},
        "sirius": {"fatal": 0},
        "custom": {"hit_points": 0},
    }[game]
    for name in (f"{MOOK[game]} 1", f"{MOOK[game]} 3", VICTIM[game]):
        play(campaign, "correct", name, **felled)
    gm.sit_down(campaign)
    gm.tap("Remove 2 defeated mooks")
    assert gm.names() == [*party(game).names, f"{MOOK[game]} 2"]


@plays("house_rules", "gamers", "foregone", "sirius")
def house_rules(gm, game):
    label, option, value = {
        "gamers": ("Fatigue stops at 1", "fatigue_floor", True),
        "foregone": ("Count supplies", "count_supplies", False),
        "sirius": ("Always", "bleeding", "always"),
    }[game]
    gm.sit_down(party(game))
    house_rule(gm, {"sirius": "Bleeding"}.get(game, label))
    gm.tick(label)
    gm.tap("Save")
    gm.expect_in("page", "house rule")
    assert getattr(gm.saved().table.house_rules, option) == value


@plays("edit_campaign")
def edit_campaign(gm, game):
    gm.sit_down(party(game))
    settings(gm, "Name and clock")
    gm.type("Campaign name", "The long road")
    gm.tap("Raise Day by 10", "Save")
    gm.expect_in("head", "The long road")
    gm.expect_in("head", "Day 11")


@plays("wait")
def wait(gm, game):
    gm.sit_down(party(game))
    gm.tap("Time")
    gm.tick("Hours")
    gm.tap("3")
    gm.tap_value("time")
    gm.expect_in("head", "11:00")


@plays("note")
def note(gm, game):
    gm.sit_down(party(game))
    gm.tap("Log", "Write a note")
    gm.type("Note", "The bridge is out.")
    gm.tap("Add it to the log")
    gm.expect_in("page", "The bridge is out.")


@plays("add_many")
def add_many(gm, game):
    gm.sit_down(party(game))
    gm.tap("Add", "Paste a party")
    gm.type("Paste characters", "Nell\nOtto")
    gm.expect_in("party-preview", "This will add 2 characters")
    gm.tap("Add them")
    assert gm.names()[4:] == ["Nell", "Otto"]


@plays("new_template")
def new_template(gm, game):
    gm.sit_down(party(game))
    gm.tap("Add", "Templates", "New template")
    gm.type("Template name", "Rival")
    gm.tap("Save")
    gm.expect_in("page", "Rival")


@plays("add_templates")
def add_templates(gm, game):
    gm.sit_down(party(game))
    gm.tap("Add", "Templates", "Import")
    fields = party(game).fields("new_template", name="Rival")
    number = next(field for field in fields if isinstance(field, Number))
    gm.type("Paste monsters", f"Name,{number.name}\nRival,{number.default}")
    gm.expect_in("party-preview", "This will add 1 template")
    gm.tap("Add to the library")
    gm.expect_in("page", "Rival")


@plays("next_round")
def next_round(gm, game):
    gm.sit_down(fight(game))
    gm.tap("Next round")
    gm.expect_in("head", "Round 2")


@plays("turn_order")
def turn_order(gm, game):
    gm.sit_down(party(game))
    gm.tap("Set a turn order")
    gm.tap_card(HEALER[game])
    gm.tap_card(VICTIM[game])
    gm.tap("Use this order")
    gm.expect_row(HEALER[game], "Their turn")


@plays("next_turn")
def next_turn(gm, game):
    campaign = party(game)
    play(campaign, "turn_order", who=[HEALER[game], VICTIM[game]])
    gm.sit_down(campaign)
    gm.next_turn()
    gm.expect_row(VICTIM[game], "Their turn")


@plays("condition")
def condition(gm, game):
    gm.sit_down(fight(game))
    gm.tap_row(VICTIM[game])
    gm.tap("Condition", "Stunned")
    gm.tap_value(2)
    gm.expect_row(VICTIM[game], "Stunned")


@plays("end_condition")
def end_condition(gm, game):
    campaign = party(game)
    play(campaign, "condition", VICTIM[game], name="Cursed", unit="removed")
    gm.sit_down(campaign)
    gm.tap_row(VICTIM[game])
    gm.tap("Condition", "Remove Cursed", "Close")
    gm.expect_not_in("table", "Cursed")


@plays("name_wound")
def name_wound(gm, game):
    gm.sit_down(fight(game))
    gm.tap_row(VICTIM[game])
    gm.tap("Wound", "left thigh", "Name it")
    gm.expect_row(VICTIM[game], "left thigh")


@plays("change_wound")
def change_wound(gm, game):
    campaign = fight(game)
    play(campaign, "name_wound", VICTIM[game], name="Bullet", place="left thigh")
    gm.sit_down(campaign)
    gm.details(VICTIM[game])
    gm.tap_card("Bullet in the left thigh")
    gm.tap("chest", "Save")
    gm.expect_in("page", "Bullet in the chest")


@plays("bring_on")
def bring_on(gm, game):
    campaign = party(game)
    play(campaign, "add_mooks", template=MOOK[game], count=2, off_stage=True)
    gm.sit_down(campaign)
    assert gm.names()[4:] == []
    gm.tap(f"Bring on {MOOK[game]}s")
    assert gm.names()[4:] == [f"{MOOK[game]} 1", f"{MOOK[game]} 2"]


def choose_for_two_mooks(gm, game, choice):
    gm.sit_down(party(game, mooks=2))
    gm.tap(f"Options for {MOOK[game]}s")
    gm.tap_card(choice)


@plays("send_off")
def send_off(gm, game):
    choose_for_two_mooks(gm, game, "Send off stage")
    gm.expect_in("table", "Waiting off stage")
    assert gm.names() == party(game).names


@plays("copy_group")
def copy_group(gm, game):
    choose_for_two_mooks(gm, game, "Copy")
    gm.tap("Copy")
    assert len(gm.saved().names) == 8


@plays("dismiss")
def dismiss(gm, game):
    choose_for_two_mooks(gm, game, "Dismiss")
    assert gm.saved().names == party(game).names


# GAMERS


@plays("hit", "gamers")
def mental_hit(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Osei")
    gm.tick("Mental")
    gm.choose("Attacker", gm.saved()["Wren"].id)
    gm.tap_value("small", 3, "grit")
    gm.expect_row("Osei", "Grit 5/9")


@plays("end_fight", "gamers")
def end_the_conflict(gm, game):
    gm.sit_down(fight(game))
    gm.tap("End fight")
    gm.tap("Pick them one by one")
    gm.tick("Wren")
    gm.tap("End the conflict")
    gm.expect_row("Mara", "Reflexes 8")
    gm.expect_row("Wren", "Unhurt")


@plays("first_aid", "gamers")
def first_aid_split_by_hand(gm, game):
    gm.sit_down(aftermath(game))
    gm.treat("Mara")
    gm.tap("Give first aid")
    gm.tap_value(8)
    gm.tap("Share the points out myself", "Lower Endurance", "Raise Reflexes")
    gm.tap_card_about("Place 2 of 2")
    gm.expect_row("Mara", "Endurance 4")
    gm.expect_row("Mara", "Reflexes 9")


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
    gm.expect_in("head", "Day 15")
    assert gm.saved().last_entry.inputs["surroundings"] == 2


# The Foregone Trail


@plays("hit", "foregone")
def melee_hit(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Boone")
    gm.tick("Melee")
    gm.tap_value("maximum")
    gm.expect_row("Boone", "2 injury levels due after the combat")


@plays("peril", "foregone")
def peril(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Boone")
    gm.tap("Peril")
    gm.tick("Illness")
    gm.tap_value(2)
    gm.expect_row("Boone", "Illness level 2")


@plays("life_force", "foregone")
def life_force(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Boone")
    gm.tap("Sweat, Tears")
    gm.tick("Tears")
    gm.tap_value(15)
    gm.expect_row("Boone", "Passed out")


@plays("heal", "foregone")
def give_blood_back(gm, game):
    campaign = party(game)
    play(campaign, "life_force", "Boone", points=9)
    gm.sit_down(campaign)
    gm.tap_row("Boone")
    gm.tap("Heal")
    gm.tap_value(4)
    gm.expect_row("Boone", "Blood 45/50")


@plays("pay", "foregone")
def pay(gm, game):
    campaign = fight(game)
    before = campaign.state("Little Sal")
    gm.sit_down(campaign)
    gm.tap("Pay 5 Tears to act for Little Sal")
    assert gm.saved().state("Little Sal")["tears"] == before["tears"] - before["tears_cost"]


@plays("end_fight", "foregone")
def end_the_combat(gm, game):
    gm.sit_down(fight(game))
    gm.tap("End fight", "End the fight")
    gm.expect_row("Boone", "Blood 35/35 Sweat 20/20 Tears 15/15 Wound level 2 (untreated)")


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
    gm.tap_treatment("Boone", "Cauterize")
    gm.tick("Gunpowder")
    gm.tap("Deal")
    gm.tap_value("bet")
    assert gm.saved().table.shared.gunpowder == 1


@plays("supplies", "foregone")
def supplies(gm, game):
    gm.sit_down(party(game))
    gm.tap("Supplies", "Raise Splints", "Raise Splints", "Save")
    gm.expect_in("table", "3 splints")


# The Sirius Galaxy


@plays("hit", "sirius")
def critical_that_maims(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Tarn")
    gm.tap_value(11, "fail", "permanent_injury", "Brawn", 3)
    gm.expect_row("Tarn", "Dazed and limping for 30 s")
    assert gm.saved().state("Tarn")["brawn"] == 3


@plays("knock_out", "sirius")
def knock_out(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Kit")
    gm.tap("Knock out")
    gm.tap_value("front_relaxed", 2, 1, 9)
    gm.expect_row("Kit", "Out cold for 9 min")


@plays("end_fight", "sirius", "custom")
def end_the_fight(gm, game):
    gm.sit_down(fight(game))
    gm.tap("End fight", "End the fight")
    gm.expect_in("dock", "Aftermath")


@plays("stabilize", "sirius")
def regen(gm, game):
    gm.sit_down(aftermath(game))
    gm.treat("Kit")
    gm.tick("Regen")
    gm.tap("Stabilize")
    assert "Bleeding" in aftermath(game).status("Kit")
    assert "Bleeding" not in gm.saved().status("Kit")


@plays("heal", "sirius")
def heal(gm, game):
    gm.sit_down(aftermath(game))
    gm.treat("Tarn")
    gm.tap_value(6)
    gm.expect_row("Tarn", "Unhurt")


@plays("buy_back", "sirius")
def buy_back(gm, game):
    campaign = party(game)
    play(campaign, "hit", "Tarn", "fail", "permanent_injury", "Brawn", 3, points=11)
    gm.sit_down(campaign)
    gm.details("Tarn")
    gm.expect_in("page", "Brawn −1")
    gm.tap("Buy a dot back")
    gm.tap_value("Brawn")
    assert gm.saved().state("Tarn")["brawn"] == 4


@plays("confirm_sheet", "sirius")
def confirm_sheet(gm, game):
    gm.sit_down(party(game))
    gm.tap("They match")
    gm.expect_not_in("table", "They match")


# A table's own game


@plays("hit", "custom")
def hit_on_armor(gm, game):
    gm.sit_down(party(game))
    gm.tap_row("Brann")
    gm.tap_value(5)
    gm.expect_row("Brann", "14/18")


@plays("treat", "custom")
def bandage(gm, game):
    gm.sit_down(aftermath(game))
    gm.tap("Aftermath")
    gm.tap_treatment("Brann", "Bandage")
    gm.tap("Treat")
    gm.tap_value(3)
    gm.expect_row("Brann", "10/18")


@plays("heal", "custom")
def potion(gm, game):
    gm.sit_down(aftermath(game))
    gm.tap("Aftermath")
    gm.tap_treatment("Brann", "Give points back")
    gm.tap_value(4)
    gm.expect_row("Brann", "11/18")


@plays("rest", "custom")
def rest_by_own_rules(gm, game):
    gm.sit_down(aftermath(game))
    gm.rest_two_weeks()
    gm.answer_everything()
    gm.expect_in("head", "Day 15")
    gm.expect_row("Brann", "18/18")


def open_the_rules(gm):
    gm.sit_down(aftermath("custom"))
    rewrite_the_rules(gm)


def add_a_rule(gm, kind, name):
    open_the_rules(gm)
    gm.tap(f"Add a {kind}")
    gm.type("Name", name)
    gm.tap("Save")
    gm.expect_in("page", name)


@plays("edit_track", "custom")
def add_a_track(gm, _game):
    add_a_rule(gm, "track", "Stress")
    assert "stress" in gm.saved().state("Brann")


@plays("edit_level", "custom")
def rename_a_level(gm, _game):
    open_the_rules(gm)
    gm.tap_card("Badly hurt")
    gm.type("Name", "Bloodied")
    gm.tap("Save")
    gm.expect_row("Brann", "Bloodied")


@plays("edit_check", "custom")
def add_a_check(gm, _game):
    add_a_rule(gm, "check", "Shock")


@plays("edit_treatment", "custom")
def rename_a_treatment(gm, _game):
    open_the_rules(gm)
    gm.tap_card("Bandage")
    gm.type("Name", "Poultice")
    gm.tap("Save")
    gm.expect_in("page", "Poultice")


@plays("edit_dying", "custom")
def give_the_dying_longer(gm, _game):
    open_the_rules(gm)
    gm.tap_card("How the dying die")
    gm.type("They die after", "25 min")
    gm.tap("Save")
    gm.expect_in("page", "25 min")


@plays("remove_rule", "custom")
def remove_a_level(gm, _game):
    open_the_rules(gm)
    gm.tap("Remove Badly hurt", "Remove")
    gm.expect_not_in("table", "Badly hurt")


@plays("house_rules", "custom")
def rename_the_game(gm, _game):
    open_the_rules(gm)
    gm.tap_card_about("A round lasts")
    gm.type("Name of these rules", "Mud and Iron")
    gm.tap("Save")
    gm.expect_in("page", "Mud and Iron")


@plays("use_rules", "custom")
def edit_as_text(gm, game):
    open_the_rules(gm)
    gm.tap("Edit as text")
    gm.type("The rules as text", party(game).rules_text.replace("Bandage", "Poultice"))
    gm.tap("Use these rules")
    gm.expect_in("page", "Poultice")


@plays("edit_trigger", "custom")
def build_a_trigger(gm, _game):
    open_the_rules(gm)
    gm.tap("Add a trigger")
    gm.type("Name", "Massive damage")
    gm.choose("When", "big_hit")
    gm.type("At least", "15")
    gm.choose("If", "down")
    gm.choose("Do", "die")
    gm.tap("Save")
    gm.expect_in("page", "at least 15, if down: die")


@plays("edit_part", "custom")
def add_a_counter(gm, _game):
    open_the_rules(gm)
    gm.tap_card("Add a counter")
    gm.type("Name", "Luck")
    gm.tap("Save")
    assert gm.saved().state("Brann")["luck"] == 0


@plays("paste_injuries", "custom")
def paste_injuries(gm, _game):
    open_the_rules(gm)
    gm.tap_card("Paste a table of injuries")
    gm.type("The table", "1-3 | Limp | -1\n4 | Broken arm | -2 | Splint | 2 weeks")
    gm.tap("Add")
    gm.expect_in("page", "Splint")


def sit_down_with(gm, part):
    campaign = aftermath("custom")
    play(campaign, "use_rules", text=campaign.rules_text + part)
    gm.sit_down(campaign)


@plays("button", "custom")
def second_wind(gm, _game):
    sit_down_with(
        gm, "[rule second wind]\nwhen = button\noffered = row\nif = badly hurt\ndo = heal 5"
    )
    gm.tap("Second wind for Brann")
    gm.expect_row("Brann", "12/18")


@plays("take_rest", "custom")
def take_a_breather(gm, _game):
    sit_down_with(gm, "[rest breather]\ntakes = 10 min\ndo = heal 2")
    gm.tap("Aftermath")
    gm.tap_treatment("Brann", "Breather")
    gm.tap("Rest 10 min")
    gm.expect_row("Brann", "9/18")
