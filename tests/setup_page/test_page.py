"""The page itself, its files, and browsers that cannot open a drive."""

import re

import pytest
from pages.looking import spilling
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from setup_page.owner import at_the_page, new_drive
from slow import builds_the_set_up_page
from web.other_browsers import firefox

from exacto.devices import SAVE_FILE
from exacto_tools.devices import catalogue
from exacto_tools.disk import paths
from exacto_tools.flash import bundle_file, problem
from exacto_tools.payload import Form, assembly, settings, words

pytestmark = builds_the_set_up_page

DEVICES = catalogue.devices()


def test_every_message_that_can_be_told_has_words_and_no_other(set_up_files):
    code = "".join(
        path.read_text(encoding="utf-8")
        for path in (paths.TOOLS / "setup_page").rglob("*")
        if path.suffix in (".py", ".js")
    )
    told = set(re.findall(r"""(?:Refusal\(|Message\(|refused_as\(|key: |wait\()["'](\w+)""", code))
    told |= set(problem.Kind.__args__) - {"too_new"}  # which the page refuses before it looks
    worded = set(re.findall(r'data-key="(\w+)"', set_up_files["setup/index.html"].decode()))
    assert told <= worded
    assert all(f'"{key}"' in code for key in worded - told)


@pytest.mark.parametrize("name", ["pico-lcd13", "clue"])
def test_a_devices_zip_is_its_bundle(set_up_files, name):
    files = bundle_file.unzipped(set_up_files[f"setup/exacto-{name}.zip"])
    assert files == assembly.build(DEVICES[name], Form.BYTECODE_AT_TOP)


def test_each_device_has_its_own_download_page_and_steps(owner, set_up_files):
    for name, device in DEVICES.items():
        assert f"setup/exacto-{name}.zip" in set_up_files
        owner.choose(name)
        links = owner.page.locator(".links:visible a").evaluate_all("all => all.map(a => a.href)")
        assert links == [f"https://circuitpython.org/board/{one}/" for one in device.board_ids]
        steps = owner.page.locator("#later-steps > .steps").inner_text()
        assert ("BOOTSEL" in steps) == name.startswith("pico-")
        assert ("bootloader" in steps) == (device.chip.name != "rp2")
        assert re.search(
            r"USB(-C)? cable.*USB charger.*\d mm on this",
            owner.page.inner_text(".buy:visible"),
            re.S,
        )


def test_it_fits_a_phone_in_every_language_and_waits_with_python(chromium, address):
    small = {"viewport": {"width": 320, "height": 568}, "locale": "fr-CH"}
    with at_the_page(chromium, address, **small) as owner:
        page = owner.page
        assert (
            page.get_attribute("html", "lang")
            == page.input_value("#install [name=language]")
            == "fr"
        )
        owner.choose("pico-touch28")
        loaded = page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
        assert loaded and not [name for name in loaded if "pyodide" in name]
        for code in words.codes():
            page.select_option("#page-language select", code)
            for part in ("install", "check", "week", "card"):
                owner.go_to(part)
                assert not spilling(page, "nav a, button, label, section"), (code, part)


def test_a_zip_that_is_not_the_pages_own_is_not_installed(chromium, address):
    with at_the_page(chromium, address, faults=["integrity"]) as owner:
        owner.page.route("**/exacto-pybadge.zip", lambda route: route.fulfill(body=b"older"))
        owner.fill(new_drive("pybadge"))
        assert list(owner.install("pybadge")) == ["no_download"]
        assert owner.files() == new_drive("pybadge")
        owner.page.evaluate(
            "void navigator.locks.request('exacto set-up', () => new Promise(() => {}))"
        )
        assert list(owner.install()) == ["busy"]


def test_firefox_gets_a_zip_with_the_settings_and_without_a_blank_save_file(address, tmp_path):
    (tmp_path / "settings.toml").write_bytes(b'WIFI = "mine"\r\n')
    with firefox(downloads=tmp_path) as driver:
        driver.get(address)
        for selector in ("label:has([value=pybadge])", "[value=cafe]", "[value=used]"):
            driver.execute_script("document.querySelector(arguments[0]).click()", selector)
        assert not driver.find_element(By.ID, "install-on-drive").is_displayed()
        driver.find_element(By.NAME, "pin").send_keys("0042")
        driver.find_element(By.NAME, "settings").send_keys(str(tmp_path / "settings.toml"))
        driver.find_element(By.ID, "download-zip").click()
        saved = tmp_path / "exacto-pybadge.zip"
        WebDriverWait(driver, 180).until(lambda _: saved.exists() and saved.stat().st_size)
    files = bundle_file.unzipped(saved.read_bytes())
    assert SAVE_FILE not in files and files["settings.toml"].startswith(b'WIFI = "mine"\r\n')
    values = settings.in_force(files["settings.toml"], None)
    assert (values["kiosk"], values["pin"]) == (1, "0042")
