"""Writes Bounce's sprites: a pool, the lit corner and the ball."""
import math

from shading import outside, ramp, sphere
from sheet import Picture, write_sheet

WIDTH, HEIGHT, EDGE = 400, 240, 8
WATER = [f"BOUNCE_WATER_{step}" for step in range(4)]


def water(x: int, y: int) -> str:
    """Lighter toward the middle, under a net of bent ripples."""
    light = 1.1 - math.hypot((x - 190) / 250, (y - 105) / 170)
    across = x + 7 * math.sin(y / 13 + x / 47) + 4 * math.sin(y / 29 + 1)
    down = y + 5 * math.sin(x / 17 + y / 31) + 3 * math.sin(x / 41 + 2)
    on_column, on_row = across % 40 < 1.1, down % 30 < 1.1
    if on_column and on_row:
        return "BOUNCE_GLINT"
    if on_column or on_row:
        return ramp([*WATER[1:], "BOUNCE_RIPPLE"], light, x, y)
    return ramp(WATER, light, x, y)


def pool() -> Picture:
    picture = Picture(WIDTH + 2 * EDGE, HEIGHT + 2 * EDGE)
    for left, top in picture.points():
        x, y = left - EDGE, top - EDGE
        out = outside(x, y, WIDTH, HEIGHT)
        if out < -1:
            picture.put(left, top, "BOUNCE_RIM" if x < 3 or y < 4 else water(x, y))
        elif out < 1:
            picture.put(left, top, "BOUNCE_EDGE_LIGHT")
        elif out < EDGE:
            joint = (x if 0 <= x < WIDTH else y) % 20 == 0
            picture.put(left, top, "BOUNCE_RIM" if joint or out > EDGE - 2 else "BOUNCE_EDGE")
    return picture


def corner() -> Picture:
    """A star in a frame."""
    size = 40
    picture = Picture(size, size)
    for x, y in picture.points():
        out = outside(x, y, size, size, 6)
        star = abs(x + 0.5 - size / 2)**0.6 + abs(y + 0.5 - size / 2)**0.6
        if -4 < out < -2:
            picture.put(x, y, "BOUNCE_LIT")
        elif star < 5.3:
            picture.put(x, y, "BOUNCE_LIT_LIGHT" if star < 3.7 else "BOUNCE_LIT")
        elif out < -4:
            picture.put(x, y, ramp(["BOUNCE_GLINT", "BOUNCE_RIPPLE"], star / 14, x, y))
    return picture


def ball() -> Picture:
    picture = Picture(24, 24)
    shades = ["BALL_DARK", "BALL_DARK", *["BALL_SHADE"] * 3, *["BALL"] * 4, "BALL_LIGHT"]
    picture.paste(sphere(22, [f"BOUNCE_{shade}" for shade in shades]), 1, 1)
    picture.paste(Picture.parse(".ggg gggg ggg. .g..", {"g": "BOUNCE_BALL_GLEAM"}), 6, 5)
    return picture.outlined("BOUNCE_BALL_RIM")


if __name__ == "__main__":
    write_sheet("bounce", {"bounce_pool": pool(), "bounce_corner": corner(), "bounce_ball": ball()})
