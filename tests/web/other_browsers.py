"""Firefox and WebKit, driven through WebDriver."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from tool_cache import from_conda_forge, need, unavailable
from x_server import x_server

GECKODRIVER = "0.37.1"


@contextmanager
def firefox(downloads=None):
    options = webdriver.FirefoxOptions()
    if downloads:
        options.set_preference("browser.download.folderList", 2)  # the one that is named
        options.set_preference("browser.download.dir", str(downloads))
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    if not options.binary_location:
        unavailable("needs Firefox on PATH")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(from_conda_forge("geckodriver", GECKODRIVER))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK, which has Safari's engine. It has no headless mode."""
    need("WebKitWebDriver")
    with x_server("1280x900x24") as display:
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
        )
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver
