"""Drives the app through its own HTML, with no browser."""

from html.parser import HTMLParser
from typing import NamedTuple

from sawbones.saves.store import MemoryStore
from sawbones.ui.app import App
from sawbones.ui.device import Abilities
from sawbones.ui.frames import Framer


class FakeDevice:
    def __init__(self):
        self.sent = []
        self.able = Abilities(offline="ready", can_share=True)
        self.url = "https://example.org/sawbones/"
        self.time = 1_800_000_000

    def abilities(self):
        return self.able

    def address(self):
        return self.url

    def now(self):
        return self.time

    def send(self, way, text, filename, receipt):
        self.sent.append((way, text, filename, receipt))

    def do_nothing(self, *_):
        pass

    set_theme = ask_to_persist = print_page = update = do_nothing


class Control(NamedTuple):
    tag: str
    attributes: dict
    form: dict | None  # the attributes of the form around it, and its data
    region: str
    text: list


class Html(HTMLParser):
    REGIONS = ("notices", "head", "table", "page", "result", "dock", "sheet")

    def __init__(self, html):
        super().__init__()
        self.controls, self.tags, self.texts = [], set(), []
        self._form = self._open = self._select = None
        self._region = ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.tags.add(tag)
        if attributes.get("id") in self.REGIONS:
            self._region = attributes["id"]
        if tag == "form":
            self._form = attributes | {"data": {}}
        if tag == "select":
            self._select = attributes
        if tag == "option":
            attributes = self._select | attributes
        if tag in ("button", "input", "option", "textarea"):
            self._open = Control(tag, attributes, self._form, self._region, [])
            self.controls.append(self._open)
            ticked = "checked" in attributes or "selected" in attributes
            typed = tag in ("input", "textarea") and "type" not in attributes
            if self._form and "name" in attributes and (ticked or typed):
                values = self._form["data"].setdefault(attributes["name"], [])
                values.append(attributes.get("value", ""))

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        if self._open and tag == self._open.tag:
            self._open = None

    def handle_data(self, data):
        self.texts.append(data)
        if self._open:
            self._open.text.append(data)


class FakePhone:
    def __init__(self, store=None, sample="", fragment="", was_showing=False):
        self.store, self.device = store or MemoryStore(), FakeDevice()
        self.app = App(self.store, self.device)
        self.app.start(sample, fragment, was_showing)
        self._look()

    @property
    def campaign(self):
        return self.app.screen.campaign

    @property
    def text(self):
        return "".join(self.html.texts)

    def _look(self):
        while self.app.has_idle_work:
            self.app.do_idle_work()
        self.source = Framer().frame(self.app.screen).parts["shell"]
        self.html = Html(self.source)

    def send(self, *command):
        self.app.handle(*command)
        self._look()

    def reachable(self):
        controls = [it for it in self.html.controls if "disabled" not in it.attributes]
        return [it for it in controls if it.region == "sheet"] or controls

    def tap(self, words):
        """Tap the last button whose name starts with these words."""
        for control in reversed(self.reachable()):
            name = control.attributes.get("aria-label") or "".join(control.text)
            if control.tag == "button" and name.startswith(words):
                self.use(control)
                return
        raise AssertionError(f"no button called {words} in: {self.text}")

    def type(self, name, text):
        self.use(next(it for it in self.reachable() if it.attributes.get("name") == name), text)

    def use(self, control, text=""):
        attributes, data = control.attributes, dict(control.form["data"] if control.form else {})
        value = attributes.get("value", "")
        if "data-do" in attributes:
            self.send(attributes["data-do"], attributes.get("data-arg", ""), data)
        elif control.tag == "button":
            self.send(control.form["data-submit"], value, data)
        elif "data-change" in attributes:
            self.send(attributes["data-change"], value)
        elif attributes.get("type") == "file":
            return  # The picker was closed with no file chosen.
        elif control.form and control.form["data-submit"] == "submit":
            held = data.get(attributes["name"], [])
            if attributes.get("type") == "checkbox":
                held = [it for it in held if it != value] if value in held else [*held, value]
            elif control.tag == "option" or "type" in attributes:
                held = [value]
            else:
                held = [text, *held[1:]]
            self.send("change", "", data | {attributes["name"]: held})
