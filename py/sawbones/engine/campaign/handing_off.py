"""Making the card of a hand-off, and working out how one bears on a campaign."""

from collections.abc import Iterable
from dataclasses import replace

from sawbones.engine import words
from sawbones.engine.actions.arrivals import Arrival, Delivery
from sawbones.engine.campaign.audience import shared_table
from sawbones.engine.campaign.campaign import Campaign
from sawbones.engine.campaign.dating import last_changed
from sawbones.engine.campaign.habits import Sent
from sawbones.engine.table import AnyCharacter


def card_of(campaign: Campaign, *ids: str) -> Campaign:
    """Return a `copy_of` these characters, and note that they have been sent."""
    card = copy_of(campaign, ids)
    for who, sent in card.table.characters.items():
        own_date = campaign.table.characters[who].changed_at
        campaign.habits.handed_off[who] = Sent(own_date, sent.changed_at)
    return card


def copy_of(campaign: Campaign, ids: Iterable[str]) -> Campaign:
    """Return these characters as a small campaign, which holds only what may be shared."""
    table = shared_table(campaign.game, campaign.table, ids)
    card = Campaign(campaign.game, table)
    card.habits.identity = campaign.identity
    for who, character in table.characters.items():
        table.characters[who] = replace(
            character,
            identity=_identity_of(character, campaign),
            changed_at=last_changed(character, campaign.habits),
        )
        if campaign.habits.is_card:  # It speaks for the table that it follows.
            card.habits.identity = _made_in(character)
    return card


def campaign_like(card: Campaign) -> Campaign:
    """Return an empty campaign for a card to arrive in."""
    return Campaign(card.game, card.game.new_table(card.table.name, card.table.house_rules))


def delivery_of(card: Campaign, campaign: Campaign) -> Delivery:
    guests = list(card.table.characters.values())
    here = list(campaign.table.characters.values())
    is_home = any(_made_in(guest) == campaign.identity for guest in guests)
    sender = card.habits.identity or _made_in(guests[0])  # Older codes don't name their sender.
    follows = not is_home and all(_made_in(character) == sender != "" for character in here)
    follows = follows and (bool(here) or not campaign.log)
    return Delivery(card.position, _matched(guests, campaign), is_home, follows)


def _identity_of(character: AnyCharacter, campaign: Campaign) -> str:
    """Those made by older releases have none, and their hand-offs know them by their id."""
    identity = character.identity or f":{character.id}"
    return identity if _made_in(character) else campaign.identity + identity


def _made_in(character: AnyCharacter) -> str:
    return character.identity.partition(":")[0]


def _matched(guests: list[AnyCharacter], campaign: Campaign) -> list[Arrival]:
    """Find each guest's copy at a table: by identity or, as the oldest codes have none, by name."""
    by_identity = {
        _identity_of(character, campaign): character
        for character in campaign.table.characters.values()
    }
    same = {guest.id: by_identity.pop(guest.identity, None) for guest in guests}
    by_name = {words.folded(character.name): character for character in by_identity.values()}
    return [
        _arrival(guest, copy, campaign, is_same=True)
        if (copy := same[guest.id])
        else _arrival(guest, by_name.pop(words.folded(guest.name), None), campaign, is_same=False)
        for guest in guests
    ]


def _arrival(
    guest: AnyCharacter, copy: AnyCharacter | None, campaign: Campaign, is_same: bool
) -> Arrival:
    if copy is None:
        return Arrival(guest)
    # Away from home, a copy that Undo has put back as it came has nothing to lose.
    is_home = _made_in(guest) == campaign.identity
    date = (
        last_changed(copy, campaign.habits) if is_home or not copy.as_received else copy.changed_at
    )
    is_untouched = is_same and is_home and guest.as_received and guest.changed_at <= date
    # An older code that comes home doesn't say how much its sender knew.
    is_unaware = guest.knows_until <= date and bool(guest.knows_until or not is_home)
    has_crossed = is_same and not copy.as_received and is_unaware
    return Arrival(guest, copy, is_same, guest.changed_at < date, is_untouched, has_crossed)
