"""Duel, a whole game in one file: nerve runs out, and the shaken recover in a minute."""

from dataclasses import dataclass

from sawbones.engine.forms import Number, Toggle, saved
from sawbones.engine.game import Bar, Game, Samples, Status, Title, View
from sawbones.engine.limits import MINUTE
from sawbones.engine.play import About, Action, Happened, Rules, Timer, Total, entered, victims
from sawbones.engine.table import (
    HouseRules,
    NothingShared,
    Rulebook,
    Sheet,
    declared_stats,
    on_sheet,
)

TITLE = Title("duel", "Duel", "Keep your nerve.", "fourth_game")
BOOK = Rulebook()
BOOK.chapter("Duelling")
FRIGHT = BOOK.setting("gentle", "Fright", "printed").says("A hit costs nerve.")


@dataclass
class Duellist:
    nerve: int = on_sheet(Number("Nerve", 0, 9, default=6))


@dataclass(frozen=True)
class DuelRules(HouseRules):
    gentle: bool = saved(Toggle("Gentle", default=False, help="Nerve stops at 1."))


class Hit(Action, id="hit", about=About("Hit", may_ask=("fright",), rolls=True)):
    who: list[str] = entered(victims)
    dice: int = entered(Number("Dice", 1, 3, grid=(1, 2, 3), place="buttons"))

    def play(self, scene):
        scene.start_fight("duel")
        for it in map(scene.character, self.who):
            lost = scene.roll("fright", "Fright", Total(self.dice, 4), FRIGHT, about=it, own=True)
            it.patient.nerve = max(int(scene.house_rules.gentle), it.patient.nerve - lost)


def rally(scene, duellist):
    duellist.patient.nerve = 1
    scene.record(duellist, Happened("{name} rallies."), FRIGHT)


def status(duellist, _rules):
    shaken = Status("Shaken", "shaken", "bad", severity=1)
    return Status("Steady", "steady") if duellist.patient.nerve else shaken


SHEET = Sheet(Duellist, declared_stats(Duellist), lambda it, _: "up" if it.patient.nerve else "out")
GAME = Game(
    title=TITLE,
    credit="Duel exists only to test Sawbones.",
    rules=Rules(
        BOOK,
        SHEET,
        DuelRules,
        NothingShared,
        fights={"duel": "duel"},
        timers={"shaken": Timer(rally, "Rallies in", heals=True)},
        settle=lambda _scene, it: it.keep_timer("shaken", 0 if it.patient.nerve else MINUTE),
    ),
    actions=[Hit],
    view=View(status, lambda duellist, _rules, _in_full: [Bar("Nerve", duellist.patient.nerve, 9)]),
    samples=Samples({"Second": {"nerve": 3}}, "Dawn", {"Percy": {}, "Ines": {"nerve": 8}}),
)
