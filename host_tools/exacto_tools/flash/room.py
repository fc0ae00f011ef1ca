"""Whether a drive can take a plan."""

from collections.abc import Callable

from exacto_tools.connection.drive import Drive
from exacto_tools.flash.plan import Plan
from exacto_tools.terminal.errors import UserError


class NoRoom(UserError):
    def __init__(self, drive: Drive, needed_kib: float, free_kib: float) -> None:
        self.lacking_kib = needed_kib - free_kib
        super().__init__(
            f"There is not enough space on {drive}: the flash needs {needed_kib:g} KB in whole "
            f"clusters, and {free_kib:g} KB are free. Move {self.lacking_kib:g} KB of files "
            f"{drive.TO_MAKE_ROOM}"
        )


def plan_that_fits(drive: Drive, make_plan: Callable[..., Plan]) -> Plan:
    """`make_plan` is `Plan`, with all of its arguments but `with_filler`."""
    plan = make_plan()
    if not plan.steps:
        return plan
    drive.require_writable()
    space = drive.space()
    if plan.clusters_needed(space.cluster_bytes) <= space.free_clusters:
        return plan
    plan = make_plan(with_filler=False)
    needed = plan.clusters_needed(space.cluster_bytes)
    if needed > space.free_clusters:
        cluster_kib = space.cluster_bytes / 1024
        raise NoRoom(drive, needed * cluster_kib, space.free_clusters * cluster_kib)
    return plan
