"""The resistors that a described device needs, where its chip's own will not do."""

from exacto_tools.connection.boot_out import BootOut
from exacto_tools.devices.catalogue import DeviceInfo


def resistor_advice(device: DeviceInfo, boot: BootOut) -> str | None:
    """An RP2350's own pull-downs are too weak for its leaking pins (its erratum E9)."""
    if not (device.description and boot.chip_name.lower().startswith("rp235")):
        return None
    buttons = device.description["buttons"].values()
    pins = [button["pin"] for button in buttons if button["pressed"] == "high"]
    if not pins:
        return None
    return (
        'On an RP2350, a button with pressed = "high" sticks unless a resistor of 8200 ohms or '
        f"less joins its pin to ground. Fit one to {' and '.join(pins)}, or wire the button to "
        'ground and write pressed = "low".'
    )
