"""A virtual screen, and the browsers that Selenium drives on it."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.delivery.playing import KEYS, LINK, SCORES
from tools.chromium import ARGUMENTS as CHROMIUM_ARGUMENTS

PATIENCE_SECONDS = 60


def program(name):
    found = shutil.which(name)
    assert found, f"{name} is not on PATH."
    return found


def wait_until(condition, what):
    return WebDriverWait(None, PATIENCE_SECONDS, poll_frequency=0.1).until(lambda _: condition(), what)


@contextmanager
def background(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen():
    """Gives an environment whose programs open on it. Only a window manager gives dialogs the keyboard."""
    with ExitStack() as stack:
        server = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"]
        number = stack.enter_context(background(*server, stdout=subprocess.PIPE)).stdout.readline()
        environment = os.environ | {"DISPLAY": f":{int(number)}", "GDK_BACKEND": "x11", "LANGUAGE": "en"}
        # Firefox will not start as root if one of these is another user's, as HOME is on GitHub.
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        environment |= {"HOME": home, "XDG_RUNTIME_DIR": home, "XAUTHORITY": f"{home}/.Xauthority"}
        stack.enter_context(background(program("openbox"), env=environment))
        yield environment


def chromium(screen, preferences):
    """For the Save dialog, which never opens under Playwright."""
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.add_experimental_option("prefs", preferences)
    # Chromium will not start as root with its sandbox on.
    for argument in [*CHROMIUM_ARGUMENTS, *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"), env=screen))


def firefox(screen, preferences=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    # No name resolves to anything but loopback, so that Firefox's own services reach for nothing.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    for name, value in (preferences or {}).items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"), env=screen))


def webkit(screen):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver"), env=screen))


def wait_for_phase(driver, phase):
    def reached():
        now = driver.execute_script("return document.documentElement.dataset.phase")
        assert now != "failed", driver.find_element(By.ID, "failure").text
        return now == phase

    wait_until(reached, f"The page never became {phase}.")


def begin(driver, url, moves):
    # By way of a blank page, since a browser does not load an address that differs only after the #.
    driver.get("about:blank")
    driver.get(url + LINK)
    wait_for_phase(driver, "ready")
    driver.find_element(By.ID, "start").click()
    wait_for_phase(driver, "playing")
    webdriver.ActionChains(driver).send_keys(KEYS[:moves]).perform()


def play_whole_game(driver, url):
    begin(driver, url, len(KEYS))
    wait_for_phase(driver, "over")
    assert driver.find_element(By.ID, "score").get_property("textContent") == str(SCORES[-1])
