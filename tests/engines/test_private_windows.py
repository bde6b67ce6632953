"""A private window works offline like any other, but forgets its campaigns when it closes."""

import pytest

from engines.conftest import firefox
from engines.thumb import Thumb

HAS_A_FILE_SYSTEM = "() => navigator.storage.getDirectory().then(() => true, () => false)"


@pytest.mark.parametrize("is_private", [False, True])
def test_only_a_private_firefox_window_is_warned(host, site, is_private):
    with firefox(is_private) as driver:
        thumb = Thumb(driver)
        thumb.visit(f"{host.deploy(site)}?sample=sirius")
        thumb.evaluate(HAS_A_FILE_SYSTEM)  # The page asked first, so it has its answer by now.
        assert ("private window" in thumb.find("#notices").text) == is_private
