"""`exacto web`."""

import re
from threading import Thread
from urllib.request import ProxyHandler, build_opener

import pytest
from flash.drives import files_in, put

from exacto_tools import payload
from exacto_tools.devices import catalogue
from exacto_tools.disk import downloads
from exacto_tools.payload import assembly
from exacto_tools.setup_page import site as setup_site
from exacto_tools.terminal.errors import UserError
from exacto_tools.web import drive, site
from exacto_tools.web.folder import Folder
from exacto_tools.web.server import Server

MOST_BYTES = 1_500_000


@pytest.fixture
def quickly(built, monkeypatch):
    monkeypatch.setattr(site, "build", lambda _address: built)
    monkeypatch.setattr(setup_site, "build", dict)


def test_the_site_is_small_and_carries_its_licences(built, site_folder):
    assert sum(map(len, files_in(site_folder).values())) == built.size <= MOST_BYTES
    licences = built.in_folder["licences.txt"].decode()
    assert all(name in licences for name in ("Exacto:", "display-shapes", "MicroPython: Copyright"))


def test_it_holds_only_bytecode_and_the_data_of_a_flashed_drive():
    files = drive.build()
    del files[payload.LICENCES_FILE]
    assert all(path.endswith(".mpy") or path.startswith("boards_data/") for path in files)
    for device in catalogue.devices().values():
        for path, content in assembly.boards_data(device).items():
            assert files[path] == content or path.endswith((".art", ".words"))


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org", "https://example.org/"),
        (" 'Example.ORG/Games/exacto' ", "https://example.org/Games/exacto/"),
        ("HTTP://example.org:8080/a b/index.html", "http://example.org:8080/a%20b/"),
    ],
)
def test_the_address_is_read_as_people_copy_it(
    exacto, quickly, built, tmp_path, monkeypatch, typed, address
):
    given = []
    monkeypatch.setattr(site, "build", lambda address: given.append(address) or built)
    result = exacto("web", "--out", tmp_path / "out", "--address", typed)
    assert given == [address] and "--address" not in result.out


@pytest.mark.parametrize(
    "typed", ["", "ftp://example.org", "javascript:alert(1)", "example.org/?a", "me:pw@example.org"]
)
def test_a_bad_address_is_refused(exacto, tmp_path, capsys, typed):
    with pytest.raises(SystemExit):
        exacto("web", "--out", tmp_path, "--address", typed)
    assert "such as https://example.org/exacto/" in capsys.readouterr().err


@pytest.fixture(scope="module")
def older(built):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "_game", lambda: {site.DRIVE: b"{}"})
        return site.build()


def test_building_again_replaces_the_old_version_and_nothing_else(
    built, older, site_folder, tmp_path
):
    Folder(tmp_path).write(older)
    own = {"CNAME": b"games.example.org", f"{older.folder}/logo.png": b"mine"}
    put(tmp_path, own)
    Folder(tmp_path).write(built)
    assert files_in(tmp_path) == own | files_in(site_folder)


@pytest.mark.parametrize("name", [site.PAGE, site.WORKER, "{}/icon-192.png"])
@pytest.mark.parametrize("is_update", [True, False])
def test_an_edit_is_never_undone(built, older, tmp_path, name, is_update):
    Folder(tmp_path).write(older)
    name = name.format(older.folder)
    put(tmp_path, {name: (tmp_path / name).read_bytes() + b"mine"})
    before = files_in(tmp_path)
    with pytest.raises(UserError, match=f"someone has edited {name}"):
        Folder(tmp_path).write(built if is_update else older)
    assert files_in(tmp_path) == before


def test_line_ends_are_no_edit_nor_is_a_worker_of_release_1_2(built, older, site_folder, tmp_path):
    worker = re.sub(rb',\n  "(worker|lastWords)": ".*"', b"", older.worker)
    assert worker != older.worker
    Folder(tmp_path).write(older._replace(worker=worker))
    texts = {
        name: data for name, data in files_in(tmp_path).items() if name.endswith(("js", "html"))
    }
    put(tmp_path, {name: data.replace(b"\n", b"\r\n") for name, data in texts.items()})
    Folder(tmp_path).write(built)
    assert files_in(tmp_path) == files_in(site_folder) and not (tmp_path / older.folder).exists()


def test_a_build_that_stopped_before_its_worker_can_be_repeated(
    built, older, site_folder, tmp_path
):
    Folder(tmp_path).write(older)
    put(
        tmp_path,
        {name: data for name, data in files_in(site_folder).items() if name != site.WORKER},
    )
    Folder(tmp_path).write(built)
    assert files_in(tmp_path) == files_in(site_folder)


@pytest.mark.parametrize("name", [site.PAGE, site.WORKER, setup_site.PAGE])
def test_another_sites_file_is_not_replaced(exacto, tmp_path, name):
    put(tmp_path / "out", {name: b"mine"})
    result = exacto("web", "--out", tmp_path / "out")
    assert result.status == 1 and f"{name} exists and is not part of an Exacto site" in result.err
    assert files_in(tmp_path / "out") == {name: b"mine"}


def test_the_set_up_page_is_linked_but_no_part_of_the_game(built):
    assert b'href="setup/"' in built.page
    assert (built.page + built.worker + b"".join(built.in_folder.values())).count(b"setup/") == 1


def test_building_again_replaces_the_set_up_page_but_never_an_edit(
    exacto, quickly, built, tmp_path, monkeypatch
):
    set_up_files = setup_site.with_record({"setup/exacto-clue.zip": b"new"})
    older = {"setup/files-0123456789ab/main.js": b"old\n", "setup/exacto-clue.zip": b"old"}
    Folder(tmp_path / "out").write(built, setup_site.with_record(older))
    monkeypatch.setattr(setup_site, "build", lambda: set_up_files)
    put(tmp_path / "out", {"setup/exacto-clue.zip": b"mine", "setup/prices.txt": b"mine"})
    assert "edited setup/exacto-clue.zip," in exacto("web", "--out", tmp_path / "out").err
    put(tmp_path / "out", older | {"setup/files-0123456789ab/main.js": b"old\r\n"})
    assert exacto("web", "--out", tmp_path / "out").status == 0
    found = {path: data for path, data in files_in(tmp_path / "out").items() if "setup/" in path}
    assert found == set_up_files | {"setup/prices.txt": b"mine"}


def test_a_file_is_no_folder(exacto, tmp_path):
    put(tmp_path, {"site.html": b"mine"})
    assert "Name a folder" in exacto("web", "--out", tmp_path / "site.html").err


def test_without_npm_it_says_what_to_install(exacto, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads.platformdirs, "user_cache_path", lambda *_: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    result = exacto("web", "--out", tmp_path / "out")
    assert result.status == 1 and "Install Node.js 18 or newer, with npm" in result.err
    assert not (tmp_path / "out").exists()


def test_a_port_that_is_in_use_is_named_before_the_work(exacto, tmp_path):
    with Server(tmp_path, 0) as other:
        result = exacto("web", "--out", tmp_path / "out", "--serve", other.server_port)
    assert result.status == 1 and f"Port {other.server_port} is in use" in result.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("port", ["65536", "-1", "COM3"])
def test_a_bad_port_is_refused(exacto, tmp_path, capsys, port):
    with pytest.raises(SystemExit):
        exacto("web", "--out", tmp_path, f"--serve={port}")
    assert "give a port from 1 to 65535" in capsys.readouterr().err


def test_it_serves_the_site_to_this_computer_until_ctrl_c(
    exacto, quickly, built, tmp_path, monkeypatch
):
    seen = {}

    def visit_and_interrupt(server):
        Thread(target=server.handle_request).start()
        with build_opener(ProxyHandler({})).open(server.address) as answer:
            seen.update(page=answer.read(), address=server.address, host=server.server_address[0])
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "serve_forever", visit_and_interrupt)
    result = exacto("web", "--out", tmp_path / "out", "--serve", 0)
    assert result.status == 0 and seen["address"] in result.last_line
    assert (seen["page"], seen["host"]) == (built.page, "127.0.0.1")
