"""Taps the page through Selenium."""

import json
import time

from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from browser.game_master import REPLACE_STORAGE, SEND_COMMAND
from browser.positions import BLOWS, VICTIM, saved_campaign, storage_with


class Thumb:
    def __init__(self, driver):
        self.driver = driver

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return WebDriverWait(self.driver, 90, 0.1).until(lambda _: self.all(selector))[0]

    def wait_until(self, script):
        WebDriverWait(self.driver, 20, 0.1).until(lambda driver: driver.execute_script(script))

    def visit(self, url):
        self.driver.get(url)
        self.find("html[data-python=ready]")

    def evaluate(self, function, given=None):
        """Call a function in the page as Playwright does, so that the same inspections serve."""
        return self.driver.execute_script(f"return ({function})(arguments[0])", given)

    def command(self, name, arg=""):
        self.evaluate(SEND_COMMAND, [name, arg if isinstance(arg, str) else json.dumps(arg)])

    def sit_down(self, *campaigns):
        self.evaluate(REPLACE_STORAGE, storage_with(*campaigns))
        self.command("take_over")

    def tap(self, selector):
        time.sleep(0.4)  # Sooner could be taken for a double tap.
        self.find(selector).click()

    def answer_everything(self):
        while self.all("[data-question]"):
            self.tap("[data-question] button[value]:enabled")

    def hit(self, game):
        self.tap(f'[data-character="{VICTIM[game]}"]')
        self.find("#advice[aria-busy=false]")
        self.tap(f'#sheet button[value="{BLOWS[game]}"]')
        self.answer_everything()

    def row(self, name):
        return self.find(f'[data-character="{name}"]').get_attribute("textContent")

    def saved(self):
        return saved_campaign(self.driver.execute_script("return { ...localStorage }"))
