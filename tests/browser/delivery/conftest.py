import pytest

from tests.browser.delivery.desktop import virtual_screen


@pytest.fixture(scope="module")
def screen():
    with virtual_screen() as environment:
        yield environment
