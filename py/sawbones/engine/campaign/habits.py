"""How a table likes to play. It is saved, but is no part of the game, so it is never undone."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, get_args

from sawbones.engine import words
from sawbones.engine.limits import HOUR, Between, Count
from sawbones.engine.play import DiceMode
from sawbones.engine.refusal import Refusal

BETWEEN_EVENINGS = 6 * HOUR  # of real time with no play
CONDITIONS_RECALLED = 12
MOST_REMEMBERED = 200


class Sent(NamedTuple):
    changed_at: Count  # the character's own date, which Undo takes back with them
    dated: Count  # the date that the hand-off gave them, which only ever rises


@dataclass
class Habits:
    dice: DiceMode = "players"
    remembered: dict[str, str] = field(default_factory=dict)
    folded_groups: list[str] = field(default_factory=list)
    conditions_used: list[str] = field(default_factory=list)  # the latest first
    # Real times are in seconds since 1970.
    evening_began_at: Count = 0
    last_played_at: Count = 0
    backed_up_at: Count = 0
    actions_since_backup: Count = 0
    sample: bool = False
    is_card: bool = False  # it is a player's copy, which shows their card in place of the table
    # The campaign's first id. Hand-offs name it by this, since a restored backup gets a new id.
    identity: Annotated[str, Between(0, 40)] = ""
    handed_off: dict[str, Sent] = field(default_factory=dict)  # the last time, by character

    def __setattr__(self, name: str, value: object) -> None:
        if name == "dice" and value not in get_args(DiceMode):
            modes = words.listed((f"“{mode}”" for mode in get_args(DiceMode)), "or")
            raise Refusal(f"Dice can be set to {modes}.", name)
        super().__setattr__(name, value)

    def use_condition(self, name: str) -> None:
        others = [used for used in self.conditions_used if words.folded(used) != words.folded(name)]
        self.conditions_used = [name, *others][:CONDITIONS_RECALLED]

    def remember(self, key: str, value: str) -> None:
        """Some picks are kept for each character, so the oldest must go."""
        self.remembered.pop(key, None)
        self.remembered[key] = value
        for old in list(self.remembered)[:-MOST_REMEMBERED]:
            del self.remembered[old]

    def forget(self, who: str) -> None:
        """After an Undo, a newcomer may have the id of someone whose picks were remembered."""
        self.handed_off.pop(who, None)
        self.remembered = {
            key: pick for key, pick in self.remembered.items() if who not in (pick, *key.split("_"))
        }

    def play_at(self, now: int) -> None:
        """Note the real time, which starts a new evening after a long enough break."""
        if abs(now - self.last_played_at) > BETWEEN_EVENINGS:
            self.evening_began_at = now
        self.last_played_at = now
