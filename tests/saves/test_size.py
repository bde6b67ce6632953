from saves.full_year import letters_stored, year_of
from saves.samples import GAMES, stored
from sawbones.saves.library import Library
from sawbones.saves.store import QUOTA


def test_three_campaigns_of_50_evenings_fit_with_their_whole_logs():
    campaigns = [year_of(game) for game in GAMES]
    logs = [list(campaign.log) for campaign in campaigns]
    library = Library(stored(*campaigns, quota=QUOTA).store)
    for campaign, log in zip(campaigns, logs, strict=True):
        copy = library.load(campaign.id)
        assert len(log) >= 5000
        assert list(copy.log) == log
        assert len(copy.earlier) == 100
    assert max(map(letters_stored, campaigns)) <= 800_000
