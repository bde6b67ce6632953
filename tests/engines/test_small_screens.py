"""What only a phone shows, as nearly as a desktop can: long sheets, and a raised keyboard."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from engines.thumb import Thumb

SHORT_PHONE, OVER_A_KEYBOARD = 560, 300

CAN_BE_TAPPED = """
    const box = arguments[0].getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return box.top >= 0 && box.bottom <= innerHeight + 1 && arguments[0].contains(onTop);
"""


def set_height(thumb, height):
    driver = thumb.driver
    frame = driver.get_window_size()["height"] - driver.execute_script("return innerHeight")
    driver.set_window_size(500, height + frame)
    thumb.wait_until(f"return Math.abs(innerHeight - {height}) <= 2")


@pytest.fixture
def thumb(driver, host, site):
    thumb = Thumb(driver)
    thumb.visit(f"{host.deploy(site)}?sample=gamers")
    set_height(thumb, SHORT_PHONE)
    thumb.tap("#dock [aria-keyshortcuts=A]")
    thumb.tap("""#sheet [data-do=open][data-arg^='["add",']""")
    thumb.find("[data-action=add]")
    return thumb


def test_a_long_sheet_scrolls_under_its_button_and_the_table_stays_put(thumb):
    driver, body = thumb.driver, thumb.find(".sheet-body")
    last, button = (
        thumb.all(".sheet-body input[name=psychology]")[0],
        thumb.find(".sheet-foot .primary"),
    )
    assert not driver.execute_script(CAN_BE_TAPPED, last)
    for _ in range(40):
        wheel = ActionChains(driver)
        wheel.scroll_from_origin(ScrollOrigin.from_element(body), 0, 60).pause(0.2).perform()
        wheel.reset_actions()  # WebKit's driver would ignore the same turn of the wheel again.
        if driver.execute_script(CAN_BE_TAPPED, last):
            break
    assert driver.execute_script(CAN_BE_TAPPED, last)
    assert driver.execute_script(CAN_BE_TAPPED, button)
    assert driver.execute_script("return scrollY") == 0


def test_a_form_can_be_finished_over_a_keyboard(thumb):
    driver = thumb.driver
    thumb.tap("input[name=name]")
    set_height(thumb, OVER_A_KEYBOARD)
    driver.switch_to.active_element.send_keys("Nell")
    for control in ("input[name=name]", ".sheet-foot .primary"):
        assert driver.execute_script(CAN_BE_TAPPED, thumb.find(control)), control
    thumb.tap(".sheet-foot .primary")
    assert thumb.saved().names[-1] == "Nell"
