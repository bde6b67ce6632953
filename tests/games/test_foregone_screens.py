"""The Foregone Trail's sheets, tapped as a game master would."""

from tables import play, state
from ui.fake_phone import FakePhone


def test_a_hit_is_two_taps_and_blood_is_in_view_but_never_taken_unasked():
    phone = FakePhone(sample="foregone")
    phone.tap("Boone")
    phone.tap("Enhanced")
    assert state(phone.campaign, "Boone", "blood", "wound_pending") == (50, 1)

    phone.tap("Boone Wound")
    for key in ("10", "2"):
        phone.use(next(it for it in phone.reachable() if "".join(it.text) == key))
    phone.tap("Normal")
    assert state(phone.campaign, "Boone", "blood") == 38

    for words in ("Boone Wound", "Normal"):
        phone.tap(words)
    assert state(phone.campaign, "Boone", "blood") == 38


def test_treat_says_why_when_nobody_can_use_what_is_left():
    phone = FakePhone(sample="foregone")
    play(phone.campaign, "supplies", bandage=0)
    play(phone.campaign, "peril", "Doc Harrow", track="wound", levels=5)
    phone.tap("Doc Harrow")
    phone.tap("Treat")
    assert "Ada Quill (Mid) can't use the sutures: that takes Expert First Aid." in phone.text
    phone.tap("Get outside help")
    phone.tap("3")
    assert state(phone.campaign, "Doc Harrow", "wound_treated")
