"""Someone at the set-up page in Chromium."""

from base64 import b64decode, b64encode
from contextlib import contextmanager
from datetime import datetime, timezone
from pathlib import Path

from flash.drives import boot_out, put

from exacto_tools.web.server import Server

FOLDERS = Path(__file__).with_name("folders.mjs").read_text(encoding="utf-8")
DRIVE, HOME = "CIRCUITPY", "My cafe"
PATIENCE_MS = 120_000
MONDAY = datetime(2027, 3, 1, 22, tzinfo=timezone.utc)


def new_drive(board_id="raspberry_pi_pico", **boot):
    return {"boot_out.txt": boot_out(board_id, **boot), "code.py": b'print("Hello World!")\n'}


class Owner:
    def __init__(self, page):
        self.page = page

    def fill(self, files, folder=DRIVE):
        self.page.evaluate("([name, files]) => folders.fill(name, files)", [folder, _sent(files)])

    def put(self, files, folder=DRIVE):
        self.page.evaluate("([name, files]) => folders.put(name, files)", [folder, _sent(files)])

    def files(self, folder=DRIVE):
        found = self.page.evaluate("name => folders.read(name)", folder)
        return {path: b64decode(content) for path, content in found.items()}

    def copy_to(self, place, folder=DRIVE):
        put(place, self.files(folder))
        return place

    def pull_the_cable_at_a_new_step(self):
        self.page.evaluate("folders.pullTheCableAtANewStep()")

    def plug_in(self, **faults):
        self.page.evaluate("faults => folders.plugIn(faults)", faults)

    def go_to(self, part):
        self.page.click(f'nav [href="#{part}"]')

    def choose(self, device, use="home", language="en", name="", pin=""):
        self.go_to("install")
        form = self.page.locator("#install-form")
        form.locator(f'[name=device][value="{device}"]').evaluate("choice => choice.click()")
        form.locator(f"[value={use}]").check()
        form.locator("[name=language]").select_option(language)
        form.locator("[name=name]").fill(name)
        form.locator("[name=pin]").fill(pin)

    def press(self, button, report, folder=DRIVE):
        """Gives each message's words, by its key."""
        lines = self.page.locator(f"#{report}-report li")
        self.page.evaluate("name => { folders.next = name }", folder)
        lines.evaluate_all("lines => lines.forEach(line => line.remove())")
        self.page.evaluate("window.onbeforeunload = () => {}")  # until the action clears it
        self.page.click(button)
        self.page.wait_for_function("!window.onbeforeunload", polling=20)
        return {line.get_attribute("data-key"): line.inner_text() for line in lines.all()}

    def install(self, *choices, **more):
        if choices:
            self.choose(*choices, **more)
        return self.press("#install-on-drive", "install")

    def check(self):
        self.go_to("check")
        return self.press("#check-drive", "check")

    def repair(self):
        return self.press("#repair", "check")

    def open_archive(self, folder=HOME):
        self.go_to("week")
        return self.press("#open-archive", "archive", folder)

    def collect(self, reset=False, folder=DRIVE):
        return self.press("#collect-and-reset" if reset else "#collect", "collect", folder)

    def strike(self, initials):
        self.page.fill("[name=initials]", initials)
        return self.press("#strike-form button", "strike")

    def saved_by(self, button):
        with self.page.expect_download() as download:
            self.page.click(button)
        return download.value.path()


@contextmanager
def served(set_up_files, folder):
    put(folder / "exacto", set_up_files)
    with Server(folder, 0).in_the_background() as server:
        yield f"{server.address}exacto/setup/"


@contextmanager
def at_the_page(chromium, address, before="", faults=(), **options):
    """The page must only ever fetch its own files, keep nothing, and have no complaint."""
    complaints = []

    def note(asked):
        is_local = asked.url.startswith((address, "data:", "blob:"))
        complaints.extend([] if is_local and asked.method == "GET" else [asked.url])

    with chromium.new_context(**{"timezone_id": "UTC"} | options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda said: said.type == "log" or complaints.append(said.text))
        context.on("weberror", lambda fault: complaints.append(str(fault.error)))
        context.on("request", note)
        context.add_init_script(f"if (location.host) (() => {{ {FOLDERS}; {before} }})()")
        page = context.new_page()
        page.goto(address)
        yield Owner(page)
        assert (
            page.evaluate("async () => localStorage.length + (await indexedDB.databases()).length")
            == 0
        )
    unexpected = [one for one in complaints if not any(fault in one for fault in faults)]
    assert not unexpected, unexpected


def _sent(files):
    return {path: b64encode(content).decode() for path, content in files.items()}
