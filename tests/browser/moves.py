"""Moves that take several taps, which are the same in a browser and on a fake phone."""


class Moves:
    def end_the_fight(self):
        self.tap("End fight")
        self.confirm_the_end()

    def confirm_the_end(self):
        self.tap("End the conflict" if self.saved().game.id == "gamers" else "End the fight")

    def treat(self, name):
        self.tap_row(name)
        self.tap("Treat" if "heal" in self.saved().actions else "Heal")

    def choose_two_weeks_of_rest(self):
        """Return the value of the button that then lets them pass."""
        game = self.saved().game
        self.tap("Time")
        if "rest" in [action.id for action in game.actions]:
            self.tap("Rest")
        else:
            self.tick("Days")
        self.tap("14")
        return "days" if game.id == "gamers" else "time"

    def rest_two_weeks(self):
        self.tap_value(self.choose_two_weeks_of_rest())

    def menu(self, title):
        self.tap("Menu")
        self.tap_card(title)

    def details(self, name):
        self.tap_row(name)
        self.tap("Details")
