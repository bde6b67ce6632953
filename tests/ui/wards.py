"""Tables where everyone is badly hurt, each differently, so that no work can be shared."""

from browser.positions import party, play


def ward(game, patients):
    campaign = party(game, mooks=patients - 4)
    if game == "sirius":
        play(campaign, "house_rules", fatal_rate="1 day", bashing_rate="1 hour")
    for name in campaign.names[4:]:
        play(campaign, "edit", name, role="player")  # Only the party rests, unless told otherwise.
    for n, name in enumerate(campaign.names):
        if game == "gamers":
            left = {"endurance": 1 + n % 3, "strength": 1 + n % 4, "reflexes": 2 + n % 5}
            play(campaign, "correct", name, **left)
        elif game == "foregone":
            days = {"injury_days": 5 + n, "wound_days": 11 + n}
            play(campaign, "correct", name, **days, injury_treated=True, wound_treated=True)
        elif game == "custom":
            play(campaign, "hit", name, points=4 + n % 4)
        else:
            play(campaign, "correct", name, fatal=5 + n % 7, bashing=5 + n % 5)
    campaign.habits.dice = "players"
    return campaign
