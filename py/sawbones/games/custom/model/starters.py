"""Four sets of rules to start from."""

from typing import NamedTuple


class Starter(NamedTuple):
    name: str
    about: str
    text: str  # with a bar between the lines of one part


STARTERS = {
    "hit_points": Starter(
        "Hit points",
        "One track. At 0, a character is dying.",
        """
        [game] | name = Hit points
        [track hit points] | size = 12 | armor = yes | heals = 1d4
        [level badly hurt] | starts at = 1/2
        [level down] | starts at = 0 | state = dying
        [dying]
        [treatment first aid] | dice = 1d20 | track = nothing | stabilizes = yes
        [treatment bandage] | heals = 1d4 | repeats = no
        """,
    ),
    "health_levels": Starter(
        "Health levels",
        "Light boxes spill into grave ones, and both bring penalties.",
        """
        [game] | name = Health levels
        [track light] | size = 6 | counts = damage taken | armor = yes | spills into = grave
            heals every = 1 h | drawn = boxes
        [track grave] | size = 8 | counts = damage taken | armor = yes | heals when = at rest
            heals every = 2 days | drawn = boxes
        [level bruised] | track = light | goes by = damage taken | starts at = 1/2 | penalty = -1
        [level reeling] | track = light | goes by = damage taken | starts at = all | penalty = -2
        [level wounded] | track = grave | goes by = damage taken | starts at = 1 | penalty = -1
        [level mauled] | track = grave | goes by = damage taken | starts at = 3/8 | penalty = -3
        [level bleeding out] | track = grave | goes by = damage taken | starts at = 5/8
            penalty = -4 | state = dying
        [level killed] | track = grave | goes by = damage taken | starts at = all | state = dead
        [dying] | dies = by losing points | track = grave | every = 15 min
        [treatment first aid] | dice = 2d6 | number = 7 | track = nothing | stabilizes = yes
        [treatment surgery] | dice = 2d6 | number = 8 | track = grave | heals = 2 | repeats = no
        """,
    ),
    "attributes": Starter(
        "Attributes",
        "Damage runs through three attributes in turn.",
        """
        [game] | name = Attributes | penalties = add up
        [track stamina] | size = 8 | armor = yes | spills into = agility | heals = 1d6
            heals every = 1 h
        [track agility] | size = 8 | spills into = strength | heals when = at rest | heals = 1d4
        [track strength] | size = 8 | heals when = at rest | heals = 1d4
        [level winded] | track = stamina | starts at = 0 | penalty = -1
        [level staggering] | track = agility | starts at = 0 | penalty = -2
        [level killed] | track = strength | starts at = 0 | state = dead
        [check strength save] | dice = 1d10 | must roll = at most | against = strength
            penalty counts = no | track = strength | failing = dying
        [dying] | after = 1 h
        [treatment first aid] | dice = 2d6 | number = 7 | track = nothing | stabilizes = yes
        [treatment medicine] | dice = 2d6 | number = 7 | heals = 1d6 | repeats = no
        """,
    ),
    "stress": Starter(
        "Stress",
        "It clears after the fight, but can spill into lasting harm.",
        """
        [game] | name = Stress
        [track stress] | size = 4 | counts = damage taken | spills into = harm
            heals when = fight ends | heals = all | drawn = boxes
        [track harm] | size = 6 | counts = damage taken | heals when = once treated
            heals every = 2 days | drawn = boxes
        [level shaken] | track = harm | goes by = damage taken | starts at = 1 | penalty = -1
        [level battered] | track = harm | goes by = damage taken | starts at = 2/3 | penalty = -2
        [level beaten] | track = harm | goes by = damage taken | starts at = all | state = out
        [dying]
        [treatment care] | dice = 2d6 | number = 7 | track = harm
        """,
    ),
}
