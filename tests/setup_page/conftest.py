import pytest
from flash.isolation import computer, exacto  # noqa: F401
from setup_page.owner import at_the_page, served


@pytest.fixture(scope="session")
def address(set_up_files, tmp_path_factory):
    with served(set_up_files, tmp_path_factory.mktemp("host")) as address:
        yield address


@pytest.fixture(scope="module")
def owner(chromium, address):
    """One for a whole module, since Python takes seconds to start."""
    with at_the_page(chromium, address) as owner:
        yield owner
