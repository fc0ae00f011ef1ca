"""The service worker."""

import pytest
from slow import slow

from exacto_tools.web import site
from exacto_tools.web.folder import Folder
from exacto_tools.web.server import Server

pytestmark = slow("reloads the site many times")

REFUSALS = ("ERR_CONNECTION_REFUSED", "fetching the script", "upload", "addAll", "integrity", "404")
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
    monkeypatch.setattr(site, "ICON_SIZE", 192)
    return site.build()


def version_of(visitor):
    return visitor.page.get_attribute("script[src]", "src").split("/")[0]


@pytest.fixture
def first_visit(visit, built, tmp_path):
    """A visitor whose browser has kept the site, and what brings the host back."""
    Folder(tmp_path).write(built)
    with Server(tmp_path, 0).in_the_background() as server:
        visitor = visit(server.address, faults=REFUSALS, service_workers="allow")
        visitor.page.evaluate(SETTLED)
    return visitor, lambda: Server(tmp_path, server.server_port).in_the_background()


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
        for late in (site.PAGE, f"{newer.folder}/{site.DRIVE}"):
            Folder(tmp_path).write(newer)
            (tmp_path / late).write_bytes((tmp_path / late).read_bytes()[:100])
            page.evaluate(SETTLED)
            assert version_of(visitor.reload()) == built.folder
            page.evaluate(SETTLED)
        visitor.press("ok ok ok")
        Folder(tmp_path).write(newer)
        page.evaluate(SETTLED)
        visitor.expect("play.turn")
    assert version_of(visitor) == built.folder
    assert version_of(visitor.reload()) == newer.folder
