"""The game's fixed numbers and names, for its rules and its rulebook alike."""

from typing import Literal

from sawbones.engine.limits import DAY, HOUR, MINUTE

Track = Literal["bashing", "fatal"]
LEVELS: dict[Track, tuple[str, ...]] = {
    "bashing": ("Bruised", "Beaten", "Broken", "Incapacitated"),
    "fatal": ("Scratched", "Hurt", "Injured", "Incapacitated"),
}
STATES = {track: ("Unhurt", *levels) for track, levels in LEVELS.items()}  # by level
MOST_BRAWN = 5
DICE_FOR_A_BRAWN_DOT = 2
MOST_DICE = 8
CRITICAL = 10
DAZE_MODIFIER = -2
DAZED_FOR_A_PIP = 10
OUT_FOR_A_PIP = 10 * MINUTE
BLEEDS_EVERY = 15 * MINUTE
SUGGESTED_RATES: dict[Track, int] = {"bashing": HOUR, "fatal": DAY}

FIGHT, BRAWN = "fight", "Brawn"
BLEEDING, DAZED, OUT = "bleeding", "dazed", "out"  # the timers, besides one for each track
