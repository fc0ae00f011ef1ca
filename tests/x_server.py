"""A screen for programs that need one."""

import subprocess
from contextlib import contextmanager

from tool_cache import need


@contextmanager
def x_server(size):
    """Gives the value for DISPLAY. `size` is as in 800x600x24."""
    need("Xvfb")
    # Without -noreset, X restarts whenever its last client leaves, and drops any that is arriving.
    command = ["Xvfb", "-noreset", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()
