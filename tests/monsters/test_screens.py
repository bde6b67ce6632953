"""Searching, importing and preparing mooks, by tapping."""

import sawbones
from sawbones.engine.table import Template
from tables import play
from ui.fake_phone import FakePhone

BESTIARY = "Name,Brawn,Notes\nOgre,5,Hates fire\n" + "\n".join(f"Imp {n},1" for n in range(20))


def with_a_library():
    phone = FakePhone(sample="sirius")
    play(phone.campaign, "add_templates", text=BESTIARY)
    phone.send("refresh")
    return phone


def pick_file(phone, content):
    phone.app.open_file(len(content), content)
    phone.send("refresh")


def test_add_then_a_few_letters_then_the_count():
    phone = with_a_library()
    phone.tap("Add")
    phone.send("change", "", {"search": ["ogr"]})
    phone.tap("3")
    assert phone.campaign.names[-3:] == ["Ogre 1", "Ogre 2", "Ogre 3"]
    assert "search" not in phone.campaign.last_entry.inputs
    assert "Hates fire" not in phone.app.players_view()
    phone.tap("Add")
    phone.tap("2")
    assert phone.campaign.names[-1] == "Ogre 5"


def test_a_picked_file_is_previewed_and_a_bad_one_costs_nothing():
    phone = FakePhone(sample="sirius")
    phone.send("open", '["add_templates", {}]')
    pick_file(phone, BESTIARY.encode("utf-16"))
    assert "21 templates" in phone.text
    assert len(phone.campaign.library) == 0
    pick_file(phone, "Bête,1".encode("cp1252"))
    assert "UTF-8" in phone.text
    assert phone.app.screen.sheet.draft.given["text"] == BESTIARY


def test_a_group_being_prepared_stays_off_stage_by_way_of_the_templates():
    phone = with_a_library()
    for way in (["Prepare a group", "Templates"], ["Templates"]):
        phone.send("go", "encounters")
        for words in (*way, "Guard", "2"):
            phone.tap(words)
        assert not phone.campaign.state(phone.campaign.names[-1])["on_stage"]
    assert "Guard" not in phone.app.players_view()


def test_a_template_that_another_campaign_holds_can_be_copied():
    phone, other = FakePhone(sample="sirius"), sawbones.new_campaign("sirius", "Outpost")
    model = other.position.rules.sheet.new_character(other.table.house_rules, {"brawn": 5})
    other.table.templates = [*other.table.templates, Template("Yeti", model.patient)]
    phone.app.screen.library.save(other)
    phone.send("go", "templates")
    assert phone.text.count("From Outpost") == 1
    phone.tap("Yeti")
    phone.tap("2")
    assert phone.campaign.state("Yeti 2")["brawn"] == 5
    assert "From Outpost" not in phone.text
