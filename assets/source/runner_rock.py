"""Shapes that the caves, the volcano and the haven are built from."""
import math
from random import Random
from typing import Mapping, Sequence

from runner_land import fill_below, seam, wave
from sheet import Picture

Ball = tuple[float, float, float]  # the centre and the radius


def lit(roles: Sequence[str], across: float) -> str:
    """Of shade, body and light, the one for a place from 0 to 1. The light is to the right."""
    return roles[0 if across < 0.32 else 1 if across < 0.76 else 2]


def upside_down(picture: Picture) -> Picture:
    result = Picture(picture.width, picture.height)
    result.rows = [row[:] for row in reversed(picture.rows)]
    return result


def wrap(strip: Picture, piece: Picture, left: int, top: int) -> None:
    """Pastes on a strip, whose ends meet."""
    for shift in (-strip.width, 0, strip.width):
        strip.paste(piece, left + shift, top)


def spire(width: int, height: int, roles: Sequence[str]) -> Picture:
    """A cone of dripstone, which has grown in rings."""
    picture = Picture(width, height)
    for x, y in picture.points():
        down = (y + 1) / height
        half = 0.55 + (width / 2 - 0.6) * (0.55 * down + 0.45 * down ** 4)
        half += 0.45 * down * math.sin(y * 0.8 + width)
        across = (x + 0.5 - width // 2 - 0.5) / half
        if abs(across) < 1:
            picture.put(x, y, lit(roles, across / 2 + 0.5 - 0.25 * ((y + width) % 7 == 0)))
    return picture


def billow(picture: Picture, balls: Sequence[Ball], roles: Sequence[str], squash: float = 1,
           light: tuple[float, float] = (0.3, -0.35)) -> None:
    """Adds balls of smoke, leaves or stone, back to front, with the light from `light`."""
    for centre_x, centre_y, radius in balls:
        for y in range(int(centre_y - radius), int(centre_y + radius) + 2):
            for x in range(int(centre_x - radius), int(centre_x + radius) + 2):
                dx, dy = (x - centre_x) / radius, (y - centre_y) * squash / radius
                if math.hypot(dx, dy) < 1:
                    bright = math.hypot(dx + light[0] * 0.6, dy + light[1] * 0.6) > 0.95
                    dark = math.hypot(dx - light[0], dy - light[1]) > 1.02
                    picture.put(x, y, roles[0 if dark else 2 if bright else 1])


def crystal(picture: Picture, foot: tuple[float, float], length: float, half: float, lean: float,
            roles: Sequence[str]) -> None:
    """Adds a pointed prism that leans by an angle from upright."""
    for x, y in picture.points():
        dx, dy = x - foot[0], foot[1] - y
        along = dx * math.sin(lean) + dy * math.cos(lean)
        aside = dx * math.cos(lean) - dy * math.sin(lean)
        width = min(half * (0.75 + 0.25 * along / length), (length - along) * 0.7)
        if along > -half and abs(aside) < width:
            tip = along > length - half * 1.5
            picture.put(x, y, lit(roles, aside / width / 2 + 0.5 + 0.3 * tip))


def stroke(picture: Picture, points: Sequence[tuple[float, float]], radii: tuple[float, float],
           role: str) -> None:
    """Adds a line through points, whose half width goes from the first radius to the second."""
    for leg, ((x0, y0), (x1, y1)) in enumerate(zip(points, points[1:])):
        steps = math.ceil(max(abs(x1 - x0), abs(y1 - y0), 1))
        for step in range(steps + 1):
            share = step / steps
            radius = radii[0] + (radii[1] - radii[0]) * (leg + share) / (len(points) - 1)
            x, y = round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)
            reach = range(-int(radius), int(radius) + 1)
            for dx, dy in ((dx, dy) for dx in reach for dy in reach):
                if math.hypot(dx, dy) <= radius:
                    picture.put(x + dx, y + dy, role)


def recoloured(picture: Picture, roles: Mapping[str, str]) -> Picture:
    result = Picture(picture.width, picture.height)
    result.rows = [[roles.get(role, role) for role in row] for row in picture.rows]
    return result


def seams(land: str) -> list[Picture]:
    return [recoloured(seam(layer), {f"EARTH_{layer}": f"{land}_EARTH_{layer}"})
            for layer in range(1, 6)]


def track(litter: Sequence[Picture], lip: Sequence[str], teeth: float) -> Picture:
    """Things stand in row 6, which has the first role of `lip`. The floor ends below in those
    roles, with points that are `teeth` long."""
    random = Random(len(litter))
    picture = Picture(450, 21)
    for x in range(picture.width):
        picture.put(x, 6, lip[0] if x % 75 < 68 else "")
        edge = 14 + wave(x, picture.width, [(7, 0.7), (19, 0.5)])
        edge += teeth * abs(x % 6 / 3 - 1) * (0.6 + wave(x, picture.width, [(13, 0.4)]))
        for depth, role in enumerate(lip):
            fill_below(picture, x, min(edge + depth - 0.5, 20), role)
    for x in range(2, picture.width - 14, 12):
        piece = random.choice(litter)
        behind = piece.height < 3 and random.random() < 0.4
        top = random.randint(0, 3) if behind else random.randint(8, 12 - piece.height)
        picture.paste(piece, x + random.randint(0, 3), top)
    return picture
