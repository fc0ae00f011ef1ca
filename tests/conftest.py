import gc

import pytest
from babel.messages.pofile import write_po
from hypothesis import HealthCheck, settings
from tool_cache import TOOLS, need, unavailable

from exacto import words
from exacto_tools.dev import browsers
from exacto_tools.payload import deck_files
from exacto_tools.payload.words import build, catalogues
from exacto_tools.setup_page import kits
from exacto_tools.setup_page import site as setup_site

# The same examples on every run, and no test that depends on the computer's speed.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that is loaded by now stays, so no later garbage collection need look through it."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def english():
    """The firmware has one language at a time, which a simulator leaves as it was."""
    yield
    words.speak(words.ENGLISH)


@pytest.fixture(autouse=True)
def quick_decks(monkeypatch):
    """A size that we do not ship gets one deck a level, kept apart from the user's cache."""
    monkeypatch.setattr(deck_files, "cache_folder", lambda: TOOLS / "decks")
    monkeypatch.setitem(deck_files.RECIPES, "deck", deck_files.RECIPES["demo"])


@pytest.fixture(scope="session")
def set_up_files():
    """Those of the set-up page. What takes long to build is kept apart from the user's cache."""
    need("npm")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kits, "cache_folder", lambda: TOOLS / "kits")
        return setup_site.build()


@pytest.fixture(scope="module")
def chromium():
    if not browsers.program():
        unavailable("needs Chromium on PATH")
    with browsers.headless() as browser:
        yield browser


@pytest.fixture
def own_languages(tmp_path, monkeypatch):
    """Call it with a catalogue, or a file's bytes, for each code, in place of our languages."""
    folder = tmp_path / "languages"
    folder.mkdir()

    def provide(**by_code):
        for code, content in by_code.items():
            with (folder / f"{code}.po").open("wb") as file:
                file.write(content) if isinstance(content, bytes) else write_po(file, content)
        monkeypatch.setattr(catalogues, "FOLDER", folder)
        build.cache_clear()
        return folder

    yield provide
    build.cache_clear()
