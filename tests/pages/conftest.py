import pytest
from flash.isolation import computer, exacto  # noqa: F401


@pytest.fixture
def browse(chromium):
    """Opens a file. It must ask for no other, and the browser must have no complaint."""
    tab, complaints = chromium.new_page(viewport={"width": 1280, "height": 800}), []
    tab.on("console", lambda message: complaints.append(message.text))
    tab.on("request", lambda asked: asked.is_navigation_request() or complaints.append(asked.url))

    def open_file(path):
        tab.goto(path.as_uri())
        assert tab.evaluate("document.fonts.load('1em Exacto').then(found => found.length)") == 1
        return tab

    yield open_file
    tab.close()
    assert complaints == []
