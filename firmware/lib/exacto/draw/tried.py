"""The pairs that have missed, listed where the back will lie, while it is away."""

from exacto.draw.colours import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.draw.table import Table


def list_tried(scene: "Scene", table: "Table", most_height: int) -> int:
    """After a cross, along the foot of the table: the latest that fit. Gives the height taken."""
    if not table.deal.tried:
        return 0
    size = scene.metrics.mini_disc(table.radius)
    width, pitch = table.board[0], size + 2
    columns = width // (2 * size + size // 2)
    pairs = table.deal.tried[1 - most_height // pitch * columns :]
    height = (len(pairs) // columns + 1) * pitch + 2
    top = table.top + table.board[1] - height
    scene.box(table.back_x, top, width, height, PANEL)
    for slot in range(len(pairs) + 1):
        row, column = divmod(slot, columns)
        x = table.back_x + width * (2 * column + 1) // (2 * columns)
        y = top + 1 + row * pitch + pitch // 2
        if not slot:
            scene.picture("tiny_cross", x, y)
            continue
        for colour, shift in zip(pairs[slot - 1], (-size // 2, size // 2)):
            scene.picture("mini%d" % colour, x + shift, y)
    return height
