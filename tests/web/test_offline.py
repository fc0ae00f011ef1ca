"""The service worker."""

import re
from pathlib import Path

import pytest
from slow import slow

from exacto_tools.web import server, site
from exacto_tools.web.folder import Folder
from exacto_tools.web.server import Server

pytestmark = slow("reloads the site many times")

# Chromium asks for the tab's icon when it likes, so also while a host is closing.
HOST_GONE = ("ERR_CONNECTION_REFUSED", "ERR_CONNECTION_RESET", "fetching the script")
REFUSALS = (*HOST_GONE, "upload", "integrity", "404")
# The names of the caches, after any update that is due.
SETTLED = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!['activated', 'redundant'].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
  }
  return caches.keys();
}"""


@pytest.fixture
def newer(built, monkeypatch):
    """It differs in a file of its folder."""
    monkeypatch.setattr(site, "ICON_SIZES", (192, 256))
    return site.build()


def version_of(visitor):
    return visitor.page.get_attribute("script[src]", "src").split("/")[0]


@pytest.fixture
def first_visit(visit, built, tmp_path):
    """A visitor whose browser has kept the site, and what brings the host back."""
    Folder(tmp_path).write(built)
    with Server(tmp_path, 0).in_the_background() as host:
        visitor = visit(host.address, faults=REFUSALS, service_workers="allow")
        visitor.page.evaluate(SETTLED)
    return visitor, lambda: Server(tmp_path, host.server_port).in_the_background()


def test_it_plays_offline_and_picks_up_a_new_version(first_visit, built, newer, tmp_path):
    visitor, online = first_visit
    page = visitor.page
    visitor.open(page.url + "index.html?from=a-flyer").press("ok ok ok")
    visitor.expect("play.turn")
    (first_cache,) = page.evaluate("caches.keys()")
    page.evaluate("caches.open('of another site')")

    Folder(tmp_path).write(newer)
    with online():
        page.reload()
        page.wait_for_selector(f'html.running script[src^="{newer.folder}"]', state="attached")
        other, second_cache = page.evaluate(SETTLED)
    assert other == "of another site" and second_cache != first_cache
    assert version_of(visitor.reload()) == newer.folder != built.folder
    visitor.press("ok ok")
    visitor.expect("play.turn")


def test_a_new_version_waits_for_a_whole_upload_and_for_the_player(
    first_visit, built, newer, tmp_path
):
    visitor, online = first_visit
    page = visitor.page
    with online():
        for late in (site.PAGE, *(f"{newer.folder}/{one}" for one in (site.DRIVE, "daily.js"))):
            Folder(tmp_path).write(newer)
            (tmp_path / late).write_bytes((tmp_path / late).read_bytes()[:-50])
            page.evaluate(SETTLED)
            assert version_of(visitor.reload()) == built.folder
            page.evaluate(SETTLED)
        visitor.press("ok ok ok")
        Folder(tmp_path).write(newer)
        page.evaluate(SETTLED)
        visitor.expect("play.turn")
    assert version_of(visitor) == built.folder
    assert version_of(visitor.reload()) == newer.folder


class Meddler(server._Handler):
    """As ordinary hosts do: CRLF, no comments, a wrong encoding, other pictures, redirects."""

    def do_GET(self):
        path = Path(self.directory, self.path.lstrip("/") or site.PAGE)
        if self.path.endswith(site.PAGE):
            self.send_response(308)
            self.send_header("Location", "/")
            return self.end_headers()
        if not path.is_file():
            return self.send_error(404)
        body, kind = path.read_bytes(), self.guess_type(path)
        if path.suffix == ".png":
            body += bytes(8)
        elif path.suffix not in (".wasm", ".bin"):
            body = re.sub(rb"(?m)^\s*//.*\n|</(body|html)>|<!--.*?-->", b"", body)
            body, kind = body.replace(b"\n", b"\r\n"), f"{kind}; charset=iso-8859-1"
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)


def test_it_updates_and_works_offline_on_a_host_that_alters_its_files(
    first_visit, built, newer, tmp_path, monkeypatch
):
    visitor, online = first_visit
    Folder(tmp_path).write(newer)
    monkeypatch.setattr(server, "_Handler", Meddler)
    visitor.press("next")  # so that it does not reload by itself
    with online():
        old_icon = f"{built.folder}/icon-192.png"  # the first key may make Chromium ask for it
        assert visitor.page.evaluate("async at => (await fetch(at)).status", old_icon) == 404
        visitor.page.evaluate(SETTLED)
    assert version_of(visitor.reload()) == newer.folder
    assert "←" in visitor.page.text_content(".keyboard")
    visitor.press("ok ok ok")
    visitor.expect("play.turn")
