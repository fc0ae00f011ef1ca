"""Shapes in the first colour of their palette."""

from exacto_tools.web.device.displayio import Palette, Watched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Shape(Watched):
    hidden = False

    def __init__(self, pixel_shader: Palette, x: int, y: int) -> None:
        self.pixel_shader = pixel_shader
        self.x = x
        self.y = y

    @property
    def location(self) -> tuple[int, int]:
        return self.x, self.y

    @location.setter
    def location(self, place: tuple[int, int]) -> None:
        self.x, self.y = place


class Rectangle(_Shape):
    def __init__(self, *, pixel_shader: Palette, width: int, height: int, x: int, y: int) -> None:
        super().__init__(pixel_shader, x, y)
        self.width = width
        self.height = height

    def paint(self, panel: "Any", left: int, top: int, scale: int) -> None:
        left, top = left + self.x * scale, top + self.y * scale
        panel.box(self.pixel_shader.colours, left, top, self.width * scale, self.height * scale)


class Polygon(_Shape):
    def __init__(
        self, *, pixel_shader: Palette, points: list[tuple[int, int]], x: int, y: int
    ) -> None:
        super().__init__(pixel_shader, x, y)
        self.points = points

    def paint(self, panel: "Any", left: int, top: int, scale: int) -> None:
        left, top = left + self.x * scale, top + self.y * scale
        corners = [number for point in self.points for number in point]
        panel.polygon(self.pixel_shader.colours, left, top, scale, *corners)


class Circle(_Shape):
    def __init__(self, *, pixel_shader: Palette, radius: int, x: int, y: int) -> None:
        super().__init__(pixel_shader, x, y)
        self.radius = radius

    def paint(self, panel: "Any", left: int, top: int, scale: int) -> None:
        left, top = left + self.x * scale, top + self.y * scale
        panel.circle(self.pixel_shader.colours, left, top, scale, self.radius)
