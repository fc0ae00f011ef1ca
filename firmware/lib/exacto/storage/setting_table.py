"""Every setting, declared once for the staff menu, settings.toml and the docs."""

from exacto.rules.setup import LEVELS
from exacto.storage.settings import FIRST_TO, LEVEL_NAMES, step_after
from exacto.words import ENGLISH, message, tr

SWITCH = (message("off"), message("on"))
TEXT, PIN, LANGUAGE = "text", "pin", "language"
NAME_LENGTH = 20
PIN_LENGTH = 4
NO_WAY_BACK_IN = message("Kiosk mode stays off: this chip cannot be locked safely.")
_NEVER = message("never")
_SECONDS = (0, 30, 60, 120, 300, 600)


class Setting:
    """`allowed` is a range, a tuple of words, TEXT, PIN or LANGUAGE.

    The menu goes up and down `steps`. `zero` is the word for 0, where 0 means something else.
    """

    def __init__(
        self,
        name: str,
        label: str,
        default: int | str,
        allowed: range | tuple[str, ...] | str,
        steps: tuple[int, ...] = (),
        unit: str = "",
        zero: str = "",
    ) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.allowed = allowed
        self.steps = steps
        self.unit = unit
        self.zero = zero

    def allows(self, value: object) -> bool:
        """Whatever is read from nvm must pass this, as must all but a name from the file."""
        allowed = self.allowed
        if isinstance(allowed, str):
            if not isinstance(value, str):
                return False
            if allowed == PIN:
                return not value or (len(value) == PIN_LENGTH and not value.strip("0123456789"))
            if allowed == LANGUAGE:
                return len(value.encode()) in (2, 3) and value.isalpha()
            return len(value) <= NAME_LENGTH and min(value.encode() + b" ") >= ord(" ")
        numbers = allowed if isinstance(allowed, range) else range(len(allowed))
        return type(value) is int and numbers[0] <= value <= numbers[-1]

    def after(self, value: int, is_falling: bool) -> int:
        """The menu's next value. Words go round, but a number turns back at each end."""
        if not self.steps:
            return step_after(value, range(len(self.allowed)))
        lower = [step for step in self.steps if step < value]
        if lower and (is_falling or value >= self.steps[-1]):
            return lower[-1]
        return step_after(value, self.steps)

    def words(self, value: int) -> str:
        """As the menu shows it."""
        if isinstance(self.allowed, tuple):
            return tr((LEVEL_NAMES if self.allowed == LEVELS else self.allowed)[value])
        return tr(self.zero) if self.zero and not value else "%d%s" % (value, self.unit)


SETTINGS = (
    Setting("sound", message("Sound"), 1, SWITCH),
    Setting("volume", message("Volume"), 60, range(101), (20, 40, 60, 80, 100), "%"),
    Setting("brightness", message("Brightness"), 100, range(10, 101), (20, 40, 60, 80, 100), "%"),
    Setting("players", message("Players"), 2, range(2, 7), (2, 3, 4, 5, 6)),
    Setting("level", message("Level"), 0, LEVELS),
    Setting("first_to", message("First to"), 0, range(9), FIRST_TO, zero="off"),
    Setting("kiosk", message("Kiosk"), 0, SWITCH),
    Setting("name", message("Café name"), "", TEXT),
    Setting("pin", message("PIN"), "", PIN),
    Setting("demo_after", message("Demo after"), 30, range(5, 3601), (10, 30, 60, 300), "s"),
    Setting("warn_after", message("Warn after"), 120, range(15, 3601), _SECONDS[1:], "s"),
    Setting("dim_after", message("Dim after"), 60, range(3601), _SECONDS, "s", _NEVER),
    Setting("sleep_after", message("Sleep after"), 300, range(3601), _SECONDS, "s", _NEVER),
    Setting("language", message("Language"), ENGLISH, LANGUAGE),
    Setting("seed", "", -1, range(-1, 1000000000)),  # not on the menu; -1 is a new one each game
    Setting("test_card", "", 0, SWITCH),
)
BY_NAME = {setting.name: setting for setting in SETTINGS}
