"""The moves of the browser's game master on a fake phone, so that one script can run on either."""

import json
from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

from browser.moves import Moves
from browser.positions import library_of, saved_campaign, storage_with
from ui.fake_phone import FakePhone

CONTROLS = ("button", "input", "option", "textarea")


class Tree(HTMLParser):
    """A control's label can stand before it or around it, which takes a tree to see."""

    def __init__(self, html):
        super().__init__()
        self._builder = TreeBuilder()
        self._builder.start("body", {})
        self.feed(html)
        self.root = self._builder.end("body")

    def handle_starttag(self, tag, attrs):
        self._builder.start(tag, dict(attrs))
        if tag in ("input", "br"):
            self._builder.end(tag)

    def handle_endtag(self, tag):
        self._builder.end(tag)

    def handle_data(self, data):
        self._builder.data(data)


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def name_of(element):
    return " ".join(element.get("aria-label", "").split()) or text_of(element)


def is_titled(element, title):
    return title in (text.strip() for text in element.itertext())


class FakeGameMaster(Moves):
    def sit_down(self, *campaigns):
        self.phone = FakePhone(library_of(storage_with(*campaigns)).store)
        self.arrived_at = campaigns[0].table if campaigns else None
        self._source = None
        self.taps = 0
        return self

    def command(self, name, arg=""):
        self.phone.send(name, arg if isinstance(arg, str) else json.dumps(arg))

    # Finding

    @property
    def _root(self):
        if self._source != self.phone.source:
            self._source, self._tree = self.phone.source, Tree(self.phone.source)
        return self._tree.root

    @property
    def sheet(self):
        return self._root.find(".//*[@data-sheet]")

    def _all(self, path):
        """Search the sheet if one is up, and otherwise the whole screen."""
        return (self._root if self.sheet is None else self.sheet).findall(f".//{path}")

    def _one(self, path, wanted, fits=lambda _: True):
        found = [it for it in self._all(path) if fits(it)]
        there = [name_of(it) for it in self._all(path)]
        assert len(found) == 1, f"{len(found)} of {wanted!r} among {there}"
        return found[0]

    # Tapping

    def touch(self, element):
        self._use(element)

    def _use(self, element, text="", taps=1):
        assert "disabled" not in element.attrib, f"{name_of(element)} is disabled"
        elements = [it for it in self._root.iter() if it.tag in CONTROLS]
        controls = dict(zip(elements, self.phone.html.controls, strict=True))
        for box, control in controls.items():
            if box.tag == "textarea" and control.form:  # The phone reads only `value` attributes.
                control.form["data"][box.get("name")] = [box.text or ""]
        self.phone.use(controls[element], text)
        self.taps += taps

    def tap(self, *names):
        for name in names:
            self._use(self._one("button", name, lambda it, name=name: name_of(it) == name))

    def tap_card(self, title):
        path = "*[@id='page']//button" if self.sheet is None else "button"
        self._use(self._one(path, title, lambda it: is_titled(it, title)))

    def tap_card_about(self, words):
        path = "*[@id='page']//button" if self.sheet is None else "button"
        self._use(self._one(path, words, lambda it: words in text_of(it)))

    def tap_row(self, name):
        self._use(self._one(f"button[@data-character='{name}']", name))

    def tap_value(self, *values):
        for value in values:
            self._use(
                self._one("button", value, lambda it, it_is=str(value): it.get("value") == it_is)
            )

    def tap_treatment(self, name, title):
        for casualty in self._all(f"button[@data-casualty='{name}']"):
            self._use(casualty)
        path = f"*[@data-patient='{name}']//button"
        self._use(self._one(path, title, lambda it: is_titled(it, title)))

    def open_result(self):
        self._use(self._one("*[@id='result']/button[@data-do='working']", "a result"))

    def next_turn(self):
        self._use(self._one("button", "Next turn", lambda it: is_titled(it, "Next turn")))

    def tick(self, *labels):
        for label in labels:
            chip = self._one("label[input]", label, lambda it, label=label: is_titled(it, label))
            self._use(chip.find(".//input"))

    def tick_under(self, legend, label):
        group = self._one("fieldset", legend, lambda it: text_of(it.find("legend")) == legend)
        (chip,) = [it for it in group.iter("label") if is_titled(it, label)]
        self._use(chip.find(".//input"))

    def choose(self, label, value):
        """Pick from a drop-down, which takes a tap to open and another to choose."""
        menu = self._one("label[select]", label, lambda it: is_titled(it, label))
        self._use(menu.find(f".//option[@value='{value}']"), taps=2)

    def type(self, label, text):
        def is_the_box(it):
            return it.tag in ("input", "textarea") and it.get("aria-label") == label

        self._use(self._one("*[@name]", label, is_the_box), text, taps=0)

    def answer_everything(self):
        while self._all("*[@data-question]"):
            answers = [it for it in self._all("button[@value]") if "disabled" not in it.attrib]
            proposed = [it for it in answers if "primary" in it.get("class").split()]
            self._use((proposed or answers)[0])

    # Looking

    def names(self):
        return [it.get("data-character") for it in self._root.findall(".//*[@data-character]")]

    def find_all(self, path):
        return self._root.findall(f".//{path}")

    def texts(self, path):
        return [text_of(it) for it in self.find_all(path)]

    def clipboard(self):
        return [text for way, text, *_ in self.phone.device.sent if way == "copy"][-1]

    def _text(self, attribute, value):
        return text_of(self._root.find(f".//*[@{attribute}='{value}']"))

    def expect_row(self, name, words):
        text = self._text("data-character", name)
        assert words in text, text

    def expect_in(self, region, words):
        text = self._text("id", region)
        assert words in text, text

    def expect_not_in(self, region, words):
        text = self._text("id", region)
        assert words not in text, text

    def expect_no_sheet(self):
        assert self.sheet is None, text_of(self.sheet)

    def saved(self):
        return saved_campaign(self.phone.store.texts)
