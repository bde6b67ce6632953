"""A name that an older release saved with a direction override reverses nothing on screen."""

import json

import sawbones
from saves.samples import stored
from sawbones.ui.players.view import players_view
from tables import play, table_of
from ui.fake_phone import FakePhone
from ui.test_secrets import recap

OVERRIDE = "\u202e"


def test_it_is_drawn_without_the_override_and_can_still_be_played():
    name = f"K{OVERRIDE}it"
    backup = sawbones.dumps(table_of("sirius", Kit={}))
    (table,) = sawbones.loads(backup.replace('"Kit"', json.dumps(name)))
    play(table, "hit", name, points=2)
    phone = FakePhone(stored(table).store)
    for text in (phone.text, players_view(table).partition("players-result")[2], recap(table)):
        assert "Kit takes 2" in text
        assert OVERRIDE not in text
    assert phone.campaign.names == [name]
