"""Shaded shapes for Dragon's pictures. A figure is described once and can be painted at any angle.

Roles are named here without their prefix, such as DRAGON_, which make_dragon.py adds.
"""
import math
from typing import Callable, Sequence

from sheet import Picture

Point = tuple[float, float]
Knot = tuple[float, float, float]  # x, y and radius
Ramp = Sequence[str]  # roles from dark to light


def mix(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def turned(point: Point, degrees: float) -> Point:
    """Anticlockwise on the screen, where y points down."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos + point[1] * sin, point[1] * cos - point[0] * sin


def cycle(share: float) -> float:
    return math.sin(2 * math.pi * share)


def pick(ramp: Ramp, level: float) -> str:
    """The role for a level from 0 to 1."""
    return ramp[max(0, min(len(ramp) - 1, int(level * len(ramp))))]


def plot(width: int, height: int, role_at: Callable[[int, int], str]) -> Picture:
    picture = Picture(width, height)
    for x, y in picture.points():
        picture.put(x, y, role_at(x, y))
    return picture


def rounded(knots: Sequence[Knot]) -> list[Knot]:
    """Cuts the corners of a path again and again, which leaves a close row of knots on a curve."""
    def between(a: Knot, b: Knot, share: float) -> Knot:
        return (*mix(a[:2], b[:2], share), a[2] + (b[2] - a[2]) * share)

    path = list(knots)
    for _ in range(5):
        cuts = [between(a, b, share) for a, b in zip(path, path[1:]) for share in (0.25, 0.75)]
        path = [path[0], *cuts, path[-1]]
    return path


def lit(dx: float, dy: float) -> float:
    """The brightness of a ball at (dx, dy) radii from its middle, lit from the upper left."""
    dz = math.sqrt(max(0.0, 1 - dx * dx - dy * dy))
    return 0.26 - 0.25 * dx - 0.48 * dy + 0.30 * dz


class Easel:
    """Paints around the middle of a picture. Shapes turn and flip; the light stays where it is."""

    def __init__(self, width: int, height: int, degrees: float = 0) -> None:
        self.picture = Picture(width, height)
        self.degrees = degrees
        self.side = 1  # -1 paints the mirror image, for the other half of a figure

    def place(self, point: Point) -> Point:
        x, y = turned((point[0] * self.side, point[1]), self.degrees)
        return x + self.picture.width / 2, y + self.picture.height / 2

    def blank(self) -> Picture:
        return Picture(self.picture.width, self.picture.height)

    def lay(self, part: Picture, edge: str) -> None:
        """Adds a part, with a line in `edge` where it covers what is already there."""
        if edge:
            rimmed = part.outlined(edge)
            for x, y in part.points():
                if rimmed.get(x, y) and self.picture.get(x, y):
                    self.picture.put(x, y, edge)
        self.picture.paste(part, 0, 0)

    def tube(self, knots: Sequence[Knot], ramp: Ramp, edge: str = "", belly: Ramp = ()) -> None:
        """A ball rolled along a curve. `belly` bands the side that is to the right of its way."""
        path = [(*self.place((x, y)), radius) for x, y, radius in rounded(knots)]
        nearest: dict[tuple[int, int], tuple[float, str]] = {}
        along = 0.0
        for (cx, cy, radius), (px, py, _) in zip(path, [path[0], *path]):
            stride = math.hypot(cx - px, cy - py)
            along += stride
            for y in range(int(cy - radius), int(cy + radius) + 1):
                for x in range(int(cx - radius), int(cx + radius) + 1):
                    dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                    depth = radius * radius * (1 - dx * dx - dy * dy)
                    if depth <= nearest.get((x, y), (0, ""))[0]:
                        continue
                    under = belly and (cx - px) * dy - (cy - py) * dx > 0.22 * stride
                    role = belly[int(along) % len(belly)] if under else pick(ramp, lit(dx, dy))
                    nearest[x, y] = depth, role
        part = self.blank()
        for (x, y), (_, role) in nearest.items():
            part.put(x, y, role)
        self.lay(part, edge)

    def ball(self, x: float, y: float, radius: float, ramp: Ramp, edge: str = "") -> None:
        self.tube([(x, y, radius)], ramp, edge)

    def polygon(self, corners: Sequence[Point], role: str, edge: str = "") -> None:
        placed = [self.place(corner) for corner in corners]
        part = self.blank()
        for y in range(part.height):
            crossings = sorted(ax + (bx - ax) * (y + 0.5 - ay) / (by - ay)
                               for (ax, ay), (bx, by) in zip(placed, [*placed[1:], placed[0]])
                               if (ay <= y + 0.5) != (by <= y + 0.5))
            for left, right in zip(crossings[::2], crossings[1::2]):
                for x in range(math.floor(left + 0.5), math.floor(right + 0.5)):
                    part.put(x, y, role)
        self.lay(part, edge)

    def line(self, start: Point, end: Point, role: str) -> None:
        a, b = self.place(start), self.place(end)
        steps = max(1, round(max(abs(b[0] - a[0]), abs(b[1] - a[1]))))
        for step in range(steps + 1):
            x, y = mix(a, b, step / steps)
            self.picture.put(math.floor(x), math.floor(y), role)

    def stamp(self, art: Picture, middle: Point) -> None:
        """Adds a finished picture, upright."""
        x, y = self.place(middle)
        self.picture.paste(art, math.floor(x - art.width / 2 + 0.5),
                           math.floor(y - art.height / 2 + 0.5))

    def wing(self, bones: Sequence[Point], skin: Ramp, bone: Ramp, thickness: float) -> None:
        """`bones` are the shoulder, the wrist, the finger tips, and the skin's root."""
        shoulder, wrist, *tips = bones
        self.polygon([shoulder, wrist, tips[-1]], skin[0])
        for a, b in zip(tips, tips[1:]):
            hollow = mix(mix(a, b, 0.5), wrist, 0.2)
            self.polygon([wrist, a, mix(mix(a, b, 0.25), wrist, 0.15), hollow,
                          mix(mix(a, b, 0.75), wrist, 0.15), b], skin[-1])
            self.polygon([wrist, a, mix(mix(a, b, 0.25), wrist, 0.15)], skin[0])
        for tip in tips[1:-1]:
            self.line(wrist, tip, bone[0])
        self.line(wrist, tips[0], bone[-1])
        self.tube([(*shoulder, thickness), (*wrist, thickness * 0.8), (*wrist, thickness * 0.8),
                   (*tips[0], thickness * 0.4)], bone)

    def finished(self) -> Picture:
        return self.picture.outlined("LINE")
