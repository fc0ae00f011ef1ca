"""The modules for features that a device lacks. It never imports them, so they stay off its drive.

There they would cost heap even so, as start-up meets every name in the install.
"""

from exacto.draw.metrics import is_for_fingers
from exacto_tools.devices.catalogue import DeviceInfo

_FOR_BUTTONS = ("widgets/button_ui", "widgets/lines", "widgets/wheel")
_FOR_FINGERS = ("draw/touch_metrics", "widgets/keyboard", "widgets/slabs", "widgets/touch_ui")
_FOR_TAPS = ("storage/calibration", "system/taps", "system/targets")
_FOR_A_TOUCH_PANEL = ("screens/staff/calibrate",)
FOR_A_CALENDAR = (
    "draw/day_bar",
    "rules/daily",
    "screens/day_mode",
    "screens/menus/today",
    "screens/play/day_reveal",
    "storage/days",
)


def has_finger_layout(device: DeviceInfo) -> bool:
    return is_for_fingers(device.features, *device.screen)


def has_touch_panel(device: DeviceInfo) -> bool:
    """A hosted device can be tapped, but has no panel to drive or calibrate."""
    return "touch" in device.features and "hosted" not in device.features


def has_calendar(device: DeviceInfo) -> bool:
    return "calendar" in device.features


def unused_by(device: DeviceInfo) -> set[str]:
    """By path under lib/. A browser's one drive serves screens of both layouts."""
    unused: list[str] = []
    if "hosted" not in device.features:
        unused += _FOR_BUTTONS if has_finger_layout(device) else _FOR_FINGERS
        unused += () if has_touch_panel(device) else _FOR_TAPS
    unused += () if has_touch_panel(device) else _FOR_A_TOUCH_PANEL
    unused += () if has_calendar(device) else FOR_A_CALENDAR
    return {f"exacto/{name}.py" for name in unused}
