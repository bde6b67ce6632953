from contextlib import contextmanager

from worked_examples.translator import PATIENT, Translator

DEALS = {3: "flop", 4: "turn", 5: "river"}
ITEMS = ("bandage", "improvised_bandage", "splint", "improvised_splint", "sutures")


class Foregone(Translator):
    UNASKED = (("paid", 0),)

    def __init__(self, game, patient, options):
        super().__init__(game, patient, options)
        self.campaign.play("supplies", **dict.fromkeys(ITEMS, 999))

    @contextmanager
    def healer(self, tier):
        with self.helper(tier=tier) as healer:
            before = self.campaign.state(healer)["sweat"]
            try:
                yield healer
            finally:
                self.seen["paid"] = before - self.campaign.state(healer)["sweat"]

    def do_hit(self, attack, damage):
        self.play("hit", PATIENT, attack=attack, damage=damage)

    def do_peril(self, track, levels):
        self.play("peril", PATIENT, track=track, levels=levels)

    def do_end_combat(self):
        self.play("end_fight")

    def do_days(self, count):
        self.play("wait", amount=count, unit="days")

    def do_first_aid(self, track, tier, item):
        with self.healer(tier) as healer:
            self.play("first_aid", PATIENT, track=track, healer=healer, item=item)

    def do_cauterize(self, tier, bet=True):
        self.call = "bet" if bet else "no_bet"
        with self.healer(tier) as healer:
            self.play("cauterize", PATIENT, healer=healer, dealer="table")

    def answer_to(self, question):
        return self.call if question.key == "bet" else super().answer_to(question)

    def do_odds_cauterize(self, tier, shared_cards):
        inputs = {"who": PATIENT, "healer": "other", "tier": tier, "dealer": "table"}
        inputs["deal"] = DEALS[shared_cards]
        for word, happens in {
            "treated": lambda end: end.outcomes["cards"].treated,
            "burned": lambda end: end.outcomes["cards"].injury,
        }.items():
            self.seen[word] = self.chance("cauterize", inputs, happens, {"bet": "bet"})
