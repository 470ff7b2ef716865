import pytest

from tests.browser.play.visitor import Visitor


@pytest.fixture
def visit(new_page, site):
    """Makes a visitor with a browser of their own, who has not opened the page yet."""
    return lambda **options: Visitor(new_page(**options), site)


@pytest.fixture
def me(visit):
    return visit()
