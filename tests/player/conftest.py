import pytest

from tests.player.device import Device


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def player(device):
    return device.tab()
