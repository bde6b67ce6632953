"""A 52-card deck, to be used as dice are. Suits never count, so a card is just its rank."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from sawbones.engine.forms import AnyField, Choice, Number, Pick
from sawbones.engine.play.asking import Asker
from sawbones.engine.play.dice import Dice, Luck, MoreDiceNeeded
from sawbones.engine.table import AnyCharacter, Rule

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_NTH = ("first", "second", "third", "fourth", "fifth")
FACE_CARD = 10
HIGHEST_TOTAL = 199  # the table's own deck may count differently from ours


def worth(rank: str, ace: int) -> int:
    return ace if rank == "A" else int(rank) if rank.isdigit() else FACE_CARD


def deck_without(seen: Sequence[str]) -> list[str]:
    return [rank for rank in RANKS for _ in range(4 - seen.count(rank))]


@dataclass(frozen=True)
class NextCard(Dice[str]):
    seen: tuple[str, ...]

    @property
    def name(self) -> str:
        return "a card"

    def account(self, result: str) -> str:
        return f"dealt {result}"

    def throw(self, luck: Luck) -> tuple[str, list[str]]:
        deck = deck_without(self.seen)
        return deck[luck.randrange(len(deck))], []

    def weights(self) -> Mapping[str, int]:
        return Counter(deck_without(self.seen))

    def field(self, prompt: str, hint: Callable[[str], str]) -> AnyField:
        return Pick(prompt, [Choice(rank, rank, hint(rank)) for rank in self.weights()])


@dataclass(frozen=True)
class Hand(Dice[int]):
    """The total of `size` cards, of which some have been seen."""

    size: int
    seen: tuple[str, ...]
    ace: int

    @property
    def name(self) -> str:
        return f"{self.size} cards"

    @property
    def kind(self) -> str:
        return f"{self.name}, aces {self.ace}"

    @property
    def instruction(self) -> str:
        return f"Add up all {self.name}, shared ones included, and tap the total."

    def account(self, result: int) -> str:
        return f"counted {result} on {self.name}"

    def showing(self, card: str) -> "Hand":
        return Hand(self.size, (*self.seen, card), self.ace)

    def dealt(
        self, scene: Asker, cards: int, whose: str, by: Rule, to: AnyCharacter | None
    ) -> "Hand":
        """Have the app deal the first few of its cards, each as the question `card`."""
        hand = self
        for nth in _NTH[:cards]:
            deck, prompt = NextCard(hand.seen), f"{whose} {nth} card"
            hand = hand.showing(scene.roll("card", prompt, deck, by, about=to, asking="never"))
        return hand

    def cards_to_tap(self) -> list[Choice]:
        """For a table with real cards, to say which one it has seen."""
        return [Choice(rank, rank, minor=True) for rank in NextCard(self.seen).weights()]

    def throw(self, luck: Luck) -> tuple[int, list[str]]:
        return self.throw_again((), luck)

    def can_show(self, kind: str, faces: Sequence[str]) -> bool:
        return bool(faces) and set(faces) <= set(RANKS)

    def throw_again(self, faces: Sequence[str], luck: Luck | None = None) -> tuple[int, list[str]]:
        """Cards that were dealt before come first, but for those that are seen already."""
        cards, dealt = list(self.seen), list(faces)
        for card in self.seen:
            if card in dealt:
                dealt.remove(card)
        cards += dealt[: self.size - len(cards)]
        while len(cards) < self.size:
            if luck is None:
                raise MoreDiceNeeded
            cards.append(NextCard(tuple(cards)).throw(luck)[0])
        return sum(worth(card, self.ace) for card in cards), cards

    def weights(self) -> Mapping[int, int]:
        return _totals(self)

    def field(self, prompt: str, hint: Callable[[int], str]) -> AnyField:
        grid = sorted(self.weights())
        return Number(prompt, 0, HIGHEST_TOTAL, grid=grid, hint=hint, leap=5)


@lru_cache(maxsize=64)
def _totals(hand: Hand) -> Mapping[int, int]:
    """Count the ways to draw the unseen cards, taking one value of card at a time."""
    wanted = hand.size - len(hand.seen)
    ways: list[dict[int, int]] = [{} for _ in range(wanted + 1)]  # by cards drawn, then by total
    ways[0][sum(worth(card, hand.ace) for card in hand.seen)] = 1
    for value, copies in Counter(worth(card, hand.ace) for card in deck_without(hand.seen)).items():
        for drawn in reversed(range(wanted)):
            for taken in range(1, min(copies, wanted - drawn) + 1):
                larger, picks = ways[drawn + taken], comb(copies, taken)
                for total, count in ways[drawn].items():
                    reached = total + taken * value
                    larger[reached] = larger.get(reached, 0) + count * picks
    return ways[wanted]
