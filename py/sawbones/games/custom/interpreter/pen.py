"""Writing a character's numbers, each within its bounds. It sets nothing off."""

from ..model.nouns import Counter, SheetNumber, Trigger
from ..model.parts import Track
from .program import Body


class Pen(Body):
    def has_work(self, trigger: Trigger) -> bool:
        """A rule that only heals is idle while there is nothing to heal."""
        tracks = self.program.only_heals.get(trigger.key)
        return tracks is None or any(track.key in self.patient.damage for track in tracks)

    def set_damage(self, track: Track, damage: int) -> None:
        if (damage := min(self.depth(track), damage)) > 0:
            self.patient.damage[track.key] = damage
        else:
            self.patient.damage.pop(track.key, None)

    def set_count(self, counter: Counter, count: int) -> None:
        if (count := min(self.size(counter), count)) > 0:
            self.patient.counts[counter.key] = count
        else:
            self.patient.counts.pop(counter.key, None)

    def set_shown(self, track: Track, count: int) -> None:
        self.set_damage(track, count if track.counts_damage else self.size(track) - count)

    def set_on_sheet(self, part: Track | SheetNumber, value: int) -> None:
        low, high = self.program.bounds[part.key]
        self.patient.sheet[part.key] = max(low, min(high, value))
