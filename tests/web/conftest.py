from contextlib import ExitStack

import pytest
from flash.isolation import computer, exacto  # noqa: F401
from tool_cache import need
from web.visitor import visiting

from exacto_tools.web import site
from exacto_tools.web.folder import Folder
from exacto_tools.web.server import Server


@pytest.fixture(scope="session")
def built():
    need("npm")
    return site.build()


@pytest.fixture(scope="session")
def site_folder(built, tmp_path_factory):
    """Tests must leave it as it is."""
    path = tmp_path_factory.mktemp("host") / "exacto"
    Folder(path).write(built)
    return path


@pytest.fixture(scope="session")
def address(site_folder):
    """Not at the top of its host, as on most free ones."""
    with Server(site_folder.parent, 0).in_the_background() as server:
        yield f"{server.address}{site_folder.name}/"


@pytest.fixture
def visit(chromium, address):
    """Opens the site in a new browser. It must ask no other host, and have no complaint."""
    with ExitStack() as stack:
        yield lambda at=address, **options: stack.enter_context(visiting(chromium, at, **options))
