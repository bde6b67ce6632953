"""A game master's thumb: taps the page, counts the taps, and reads back what was saved."""

import json
import os

from playwright.sync_api import expect

from browser.harness import wait_for
from browser.moves import Moves
from browser.positions import BLOWS, saved_campaign, storage_with

# Long enough for a busy machine. A failing test takes it all, so shorten it while mending tests.
PATIENCE_MS = int(os.environ.get("SAWBONES_PATIENCE_MS", "60000"))
ODDS_ARE_IN = "!document.querySelector('#advice[aria-busy=true]')"
REPLACE_STORAGE = """(texts) => {
    localStorage.clear();
    Object.assign(localStorage, texts);
}"""
SEND_COMMAND = """(detail) => {
    const command = new CustomEvent("sawbones:command", { detail });
    document.getElementById("app").dispatchEvent(command);
}"""

# A second tap on the same spot within 350 ms is taken for a slip, so only then is there a wait.
AIM = """async (control) => {
    const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
    while (document.querySelector("#advice[aria-busy=true]")) await pause(5);
    control.scrollIntoView({ block: "nearest" });

    const { x, y, width, height } = control.getBoundingClientRect();
    const last = window.lastTap;
    const isNear = last && Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) < 32;
    if (isNear) await pause(last.timeStamp + 360 - performance.now());

    window.tapLanded = new Promise((landed, lost) => {
        const note = (event) => landed(void (window.lastTap = event));
        addEventListener("click", note, { capture: true, once: true });
        setTimeout(() => lost(new Error("The tap never became a click.")), 30_000);
    });
}"""


class GameMaster(Moves):
    def __init__(self, page, url):
        self.page, self.url = page, url
        page.set_default_timeout(PATIENCE_MS)
        self.taps = 0
        self.answers = 0  # those of the taps that answered a question
        self.arrived_at = None  # the table as it stood at `sit_down`
        self.sheet = page.get_by_role("dialog")
        self.question = page.locator("[data-question]")
        self.pane = page.locator("#page")
        self.dock = page.get_by_role("navigation", name="Actions")
        self.result = page.locator("#result")
        self.notices = page.locator("#notices")

    # Arriving

    def visit(self, address=""):
        self.page.goto(self.url + address)
        wait_for(self.page, python="ready")
        return self

    def reopen(self):
        """Close the tab, and open the plain address in a new one."""
        context = self.page.context
        self.page.close()
        self.__init__(context.new_page(), self.url)
        return self.visit()

    def sit_down(self, *campaigns):
        """Replace everything stored with these campaigns, and open the first.

        This is how a tab takes over from another, which spares the seconds of a restart.
        """
        self.page.evaluate(REPLACE_STORAGE, storage_with(*campaigns))
        self.command("take_over")
        self.taps = self.answers = 0
        self.arrived_at = campaigns[0].table if campaigns else None
        return self

    def command(self, name, arg=""):
        """Send what a button would, with no tap."""
        self.page.evaluate(SEND_COMMAND, [name, arg if isinstance(arg, str) else json.dumps(arg)])

    # Tapping

    def touch(self, control):
        control.evaluate(AIM)
        control.tap()
        self.page.evaluate("window.tapLanded")
        self.taps += 1

    def button(self, name):
        """The button of this name, in the sheet if one is up. A pattern matches part of a name."""
        within = self.sheet if self.sheet.count() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.touch(self.button(name))

    def tap_card(self, title):
        """Tap a button that has small print under its title."""
        titled = self.page.get_by_text(title, exact=True)
        within = self.sheet if self.sheet.count() else self.pane
        self.touch(within.get_by_role("button").filter(has=titled))

    def tap_card_about(self, words):
        """Tap the button that has these words among others, such as an entry of the log."""
        within = self.sheet if self.sheet.count() else self.pane
        self.touch(within.get_by_role("button").filter(has_text=words))

    def tap_row(self, name):
        self.touch(self.row(name))

    def tap_value(self, *values):
        for value in values:
            self.touch(self.sheet.locator(f'button[value="{value}"]'))

    def open_result(self):
        self.touch(self.result.locator("[data-do=working]"))

    def next_turn(self):
        self.touch(self.result.get_by_role("button", name="Next turn"))

    def tick(self, *labels):
        """Tap the chips or toggles with these labels."""
        for label in labels:
            labelled = self.page.get_by_text(label, exact=True)
            self.touch(self.sheet.locator("label:has(input)").filter(has=labelled))

    def tick_under(self, legend, label):
        self.touch(self.sheet.get_by_role("group", name=legend).get_by_role("radio", name=label))

    def choose(self, label, value):
        """Pick from a drop-down, which takes a tap to open and another to choose."""
        within = self.sheet if self.sheet.count() else self.page
        within.get_by_role("combobox", name=label).select_option(value)
        self.taps += 2

    def box(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def type(self, label, text):
        self.box(label).fill(text)

    def stop_typing(self):
        self.page.evaluate("document.activeElement.blur()")

    # Moves that take several taps

    def answer_everything(self):
        """Take the proposal for each open question or, where there is none, its first answer."""
        while self.question.count():
            answers = self.question.locator("button[value]:enabled")
            proposed = answers.and_(self.page.locator(".primary"))
            self.touch((proposed if proposed.count() else answers).first)
            self.answers += 1

    def hit(self, name):
        """Record a light hit, which hurts but drops nobody."""
        game = self.page.locator("#shell").get_attribute("data-game")
        self.tap_row(name)
        self.tap_value(BLOWS[game])
        self.answer_everything()

    def tap_treatment(self, name, title):
        casualty = self.pane.locator(f'[data-casualty="{name}"]')
        if casualty.count():
            self.touch(casualty)
        self.touch(self.treatment(name, title))

    def treatment(self, name, title):
        """One of a patient's options in the Aftermath."""
        titled = self.page.get_by_text(title, exact=True)
        return (
            self.pane.locator(f'[data-patient="{name}"]').get_by_role("button").filter(has=titled)
        )

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.path().read_bytes()

    def pick_file(self, content, name="backup.json", label="Choose a backup file"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.pane.get_by_label(label).set_input_files(file)

    def paste(self, text):
        self.pane.get_by_role("textbox").fill(text)
        self.tap("Check it")

    # Looking

    def row(self, name):
        return self.page.locator(f'[data-character="{name}"]')

    def names(self):
        rows = self.page.locator("[data-character]")
        return rows.evaluate_all("rows => rows.map((row) => row.dataset.character)")

    def odds(self):
        self.wait_for_odds()
        return self.page.locator("#advice")

    def wait_for_odds(self):
        self.page.wait_for_function(ODDS_ARE_IN)

    def expect_form(self, action):
        expect(self.sheet.locator(f'[data-action="{action}"]')).to_be_visible()

    def expect_row(self, name, words):
        expect(self.row(name)).to_contain_text(words)

    def expect_in(self, region, words):
        expect(self.page.locator(f"#{region}")).to_contain_text(words)

    def expect_not_in(self, region, words):
        expect(self.page.locator(f"#{region}")).not_to_contain_text(words)

    def expect_no_sheet(self):
        expect(self.sheet).to_have_count(0)

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def saves(self):
        """The stored campaigns and their log pages, letter for letter."""
        ours = ("sawbones:campaign:", "sawbones:page:")
        return {key: text for key, text in self.storage().items() if key.startswith(ours)}

    def saved(self):
        """The open campaign, as a new visit would find it."""
        return saved_campaign(self.storage())
