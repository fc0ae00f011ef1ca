"""Firefox and WebKit, driven through WebDriver."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from tool_cache import InstallError, installed, need, unavailable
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
    with webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver())) as driver:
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


def _geckodriver():
    """Debian has none, so it comes from conda-forge unless it is on PATH."""
    if found := shutil.which("geckodriver"):
        return found
    create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge", "-p"]
    try:
        folder = installed(
            f"geckodriver-{GECKODRIVER}", lambda to: [*create, to, f"geckodriver={GECKODRIVER}"]
        )
    except InstallError as error:
        unavailable(f"needs geckodriver: {error}")
    return str(folder / "bin" / "geckodriver")
