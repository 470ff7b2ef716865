"""A result can always be copied, whatever the share sheet does."""

import pytest


@pytest.fixture
def dismissed(browser, me):
    browser.can_share = browser.dismisses_share = True
    return me.start("deal=7").finish().click("share", "name-done")


def test_a_dismissed_sheet_leaves_the_clipboard_alone_and_offers_to_copy(browser, dismissed):
    [(asked, message)] = browser.asked
    assert (asked, dismissed.model.message) == ("share", message)
    browser.can_copy = True
    assert dismissed.click("share-copy").model.is_copied
    assert browser.asked[1:] == [("copy", message)]


def test_a_refused_copy_leaves_the_text_selected(dismissed):
    model = dismissed.click("share-copy").model
    assert (model.is_copied, model.copy) == (False, None)
