"""Positions to start a test from, played in CPython, and the way to and from `localStorage`."""

import sawbones
import tables
from sawbones.games.registry import OWN_GAME, PRINTED
from sawbones.saves.library import Library
from sawbones.saves.putting_away import has_old_evenings
from sawbones.saves.store import MemoryStore

# The games on the shelf share all their code with your own, so it stands for them here.
GAMES = [*PRINTED, OWN_GAME]
# In each sample party: who gets hurt, and the best healer.
VICTIM = {"gamers": "Mara", "foregone": "Boone", "sirius": "Kit", "custom": "Brann"}
HEALER = {"gamers": "Doc Ellery", "foregone": "Doc Harrow", "sirius": "Juno", "custom": "Cleo"}
MOOK = {"gamers": "Thug", "foregone": "Bandit", "sirius": "Guard", "custom": "Guard"}
# The value of the hit sheet's button for a blow that hurts, but drops nobody.
BLOWS = {"gamers": "small", "foregone": "enhanced", "sirius": "3", "custom": "3"}


def party(game, dice="table", mooks=0):
    """The sample party, unhurt. With real dice, nothing is left to chance."""
    campaign = sawbones.sample_campaign(game)
    campaign.habits.sample = False
    campaign.habits.dice = dice
    if mooks:
        campaign.play("add_mooks", template=MOOK[game], count=mooks)
    return campaign


def play(campaign, action, who=None, /, *answers, **inputs):
    tables.play(campaign, action, who, answers=answers, **inputs)


def fight(game, mooks=0):
    """A fight that is still on. The victim needs care, and one other is hurt too."""
    campaign = party(game, mooks=mooks)
    if game == "gamers":
        play(campaign, "hit", "Mara", 5, "endurance", weapon="medium")
        play(campaign, "hit", "Osei", 4, "strength", weapon="small")
    elif game == "foregone":
        play(campaign, "peril", "Little Sal", track="injury", levels=3)
        play(campaign, "hit", "Boone", attack="shooting", damage="enhanced")
        play(campaign, "hit", "Boone", attack="shooting", damage="enhanced")
    elif game == "custom":
        play(campaign, "hit", "Dov", points=4)
        play(campaign, "hit", "Brann", points=12)
    else:
        play(campaign, "hit", "Tarn", damage="bashing", points=6)
        play(campaign, "hit", "Kit", damage="fatal", points=8)
        play(campaign, "hit", "Kit", "fail", damage="fatal", points=7)
    return campaign


def aftermath(game, mooks=0):
    campaign = fight(game, mooks)
    play(campaign, "end_fight")
    return campaign


def two_zeros():
    """GAMERS, with Wren severely wounded."""
    campaign = aftermath("gamers")
    play(campaign, "correct", "Wren", endurance=0, strength=0)
    return campaign


def long_campaign():
    """One with old evenings to put away."""
    campaign = aftermath("sirius")
    while not has_old_evenings(campaign):
        campaign.play("note", text=f"Jump {len(campaign.log)} is logged.")
    return campaign


def storage_with(*campaigns):
    library = Library(MemoryStore())
    for campaign in reversed(campaigns):
        library.save(campaign)
        library.current = campaign.id
    return library.store.texts


def library_of(storage):
    store = MemoryStore()
    store.texts = storage
    return Library(store)


def saved_campaign(storage):
    library = library_of(storage)
    return library.load(library.current)
