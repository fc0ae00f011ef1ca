"""The browser as one more device. These modules run on MicroPython, beside the firmware.

They stand in for the CircuitPython modules that it lacks, with only what the firmware and its
libraries use. A Python loop is too slow for pixels, so js/pixels.js and js/panel.js hold those.
"""

import sys


def stand_in_for_circuitpython() -> None:
    sys.path[:] = ["/lib", ".frozen"]  # each place that is searched in vain delays the title
    from exacto_tools.web.device import bitmaptools, displayio, traceback, vectorio

    sys.modules.update(
        bitmaptools=bitmaptools, displayio=displayio, traceback=traceback, vectorio=vectorio
    )
