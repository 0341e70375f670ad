"""What the jungle and the ice are both drawn with."""
import math
from typing import Mapping, Sequence

import runner_air
from sheet import Picture

Limb = tuple[float, float, float]  # a point on it, and its radius there


def in_land(picture: Picture, land: str) -> Picture:
    """A copy in a land's own roles: LEAF becomes JUNGLE_LEAF."""
    result = Picture(picture.width, picture.height)
    result.rows = [[role and f"{land}_{role}" for role in row] for row in picture.rows]
    return result


def all_in_land(land: str, sprites: Mapping[str, Picture | list[Picture]]
                ) -> dict[str, Picture | list[Picture]]:
    return {f"{land.lower()}_{name}":
            in_land(art, land) if isinstance(art, Picture) else [in_land(p, land) for p in art]
            for name, art in sprites.items()}


def paste_around(strip: Picture, piece: Picture, left: int, top: int) -> None:
    """What leaves a strip at one end comes in at the other."""
    for shift in (-strip.width, 0, strip.width):
        if -piece.width < left + shift < strip.width:
            strip.paste(piece, left + shift, top)


def trimmed(picture: Picture) -> Picture:
    """Without its empty margins."""
    xs, ys = zip(*(point for point in picture.points() if picture.get(*point)))
    result = Picture(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    result.paste(picture, -min(xs), -min(ys))
    return result


def limb(picture: Picture, knots: Sequence[Limb], role: str) -> None:
    """A stroke through the knots, as thick as they say."""
    for start, end in zip(knots, knots[1:]):
        steps = math.ceil(2 * math.dist(start[:2], end[:2])) + 1
        for step in range(steps + 1):
            x, y, radius = (a + (b - a) * step / steps for a, b in zip(start, end))
            reach = range(-math.ceil(radius), math.ceil(radius) + 1)
            for column, row in ((round(x) + dx, round(y) + dy) for dx in reach for dy in reach):
                nearest = (column, row) == (round(x), round(y))
                if nearest or math.hypot(column - x, row - y) <= radius:
                    picture.put(column, row, role)


def cloud_bank(puffs: list[runner_air.Puff], squash: int) -> Picture:
    """A cloud that is `squash` times as wide as the desert's would be."""
    picture = Picture(math.ceil(max(x + r * squash for x, _, r in puffs)) + 1,
                      math.ceil(max(y + r for _, y, r in puffs)))
    for centre_x, centre_y, radius in puffs:
        for x, y in picture.points():
            up = picture.height - 1 - y
            dx, dy = (x - centre_x) / squash, up - centre_y
            if math.hypot(dx, dy) < radius:
                lit = math.hypot(dx - radius * 0.15, dy - radius * 0.35) < radius * 0.95 and up > 1
                picture.put(x, y, "CLOUD" if lit else "CLOUD_MID" if up > 0 else "CLOUD_SHADE")
    return picture


def veils(light: str, shade: str) -> list[Picture]:
    """The desert's dust devil, made of something else."""
    frames = [runner_air.whirlwind(frame) for frame in range(runner_air.WHIRL_FRAMES)]
    for frame in frames:
        frame.rows = [[role and (light if role == "DUST" else shade) for role in row]
                      for row in frame.rows]
    return frames
