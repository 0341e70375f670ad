"""Writes Pong's sprites: a floodlit court, stands full of dinosaurs, the pieces and the score."""
import math
import random

from shading import outside, ramp, sphere
from sheet import Picture, write_sheet

WIDTH, HEIGHT, RAIL = 400, 240, 12
FLOOR = [f"PONG_COURT_{step}" for step in range(5)]

# Three cells across and five down.
DIGITS = ("### #.# #.# #.# ###", "##. .#. .#. .#. ###", "### ..# ### #.. ###",
          "### ..# .## ..# ###", "#.# #.# ### ..# ..#", "### #.. ### ..# ###",
          "### #.. ### #.# ###", "### ..# ..# ..# ..#", "### #.# ### #.# ###",
          "### #.# ### ..# ###")

FANS = ("""........... ....#####.. ...##e####. ...#######. ...####.... ...######..
           ..####..... #.#######.. ######..#.. .#####..... ..####.....""",
        """.....####.. ....##e###. ....######. ....###.... ....##..... ....##.....
           ...###..... ..#####.... .######.... #######.... .######....""",
        """........... ........... ..##....#.. .####..#... .#######..# .####e#####
           ..########. ..#######.. .#####..... #######.... #######....""",
        """........... .##........ ..###...... ...#####... ....#e##### ....######.
           ....###.... ...####.#.. ..#######.. .######.... .######....""")


def is_footprint(x: float, y: float) -> bool:
    """A heel and three plump toes with claws, around the origin."""
    for angle, length in ((0, 30), (-0.72, 25), (0.72, 25)):
        along = x * math.sin(angle) - (y - 7) * math.cos(angle)
        aside = abs(x * math.cos(angle) + (y - 7) * math.sin(angle))
        on_pad = math.hypot((along - length / 2) / (length / 4), aside / 4.6) < 1
        if on_pad or (length * 0.8 < along and aside < (length + 1 - along) * 0.45):
            return True
    return math.hypot(x / 10, (y - 12) / 8) < 1


def marking(x: int, y: int) -> str:
    across, down = abs(x + 0.5 - WIDTH / 2), abs(y + 0.5 - HEIGHT / 2)
    from_centre = math.hypot(across, down)
    from_goal = math.hypot(WIDTH / 2 + 22 - across, down)
    if down > HEIGHT / 2 - 1 or 36 < from_centre < 38:
        return "PONG_LINE"
    if across < 1 and from_centre > 42 and (y + 4) % 12 < 8 and not 68 < down < 114:
        return "PONG_LINE"
    if 81 < from_goal < 82.2 or (across > WIDTH / 2 - 1 and y % 4 < 2):
        return "PONG_LINE_DIM"
    if from_centre < 33 and is_footprint(x + 0.5 - WIDTH / 2, y + 0.5 - HEIGHT / 2):
        return "PONG_EMBLEM"
    return ""


def floor(x: int, y: int) -> str:
    """A pool of light on broad stripes."""
    light = 1.02 - 0.9 * math.hypot((x - WIDTH / 2) / 235, (y - HEIGHT / 2) / 165) ** 1.6
    stripe = int(abs(x + 0.5 - WIDTH / 2) + 20) // 40 % 2
    return marking(x, y) or ramp(FLOOR, light - 0.1 * stripe, x, y, 0.7)


def rail(x: int, y: int, out: float) -> str:
    along = x if 0 <= x < WIDTH else y if 0 <= y < HEIGHT else 10
    if 4 < out < 6 and 16 <= along % 40 < 24:
        return "PONG_LAMP"
    if out < 1 or 9 < out < 10:
        return "PONG_SHADOW"
    if out < 2:
        return "PONG_RAIL_LIGHT"
    if out < 9:
        return "PONG_RAIL_DARK" if out > 7 or along % 40 == 0 else "PONG_RAIL"
    return "PONG_STAND" if out < RAIL else ""


def court() -> Picture:
    picture = Picture(WIDTH + 2 * RAIL, HEIGHT + 2 * RAIL)
    for left, top in picture.points():
        x, y = left - RAIL, top - RAIL
        out = outside(x, y, WIDTH, HEIGHT)
        picture.put(left, top, floor(x, y) if out < 0 else rail(x, y, out))
    return picture


def stands() -> Picture:
    """A tile of benches that repeats both ways."""
    chance = random.Random(7)
    picture = Picture(208, 96, "PONG_STAND")
    for top in range(0, picture.height, 16):
        picture.paste(Picture(picture.width, 3, "PONG_BENCH"), 0, top + 13)
        picture.paste(Picture(picture.width, 1, "PONG_BENCH_EDGE"), 0, top + 12)
        for left in range(0, picture.width, 13):
            hide = "PONG_FAN_" + chance.choice(("GREEN", "PLUM", "RUST", "BLUE"))
            fan = Picture.parse(chance.choice(FANS), {"#": hide, "e": "PONG_FAN_EYE"})
            if chance.random() < 0.8:
                picture.paste(chance.choice((fan, fan.mirrored())),
                              left + chance.randrange(3), top + 1)
    return picture


def paddle() -> Picture:
    """Caps mark the tips, where a return is steep, and a stud the centre, where it is flat."""
    half = [".rrrrrr.", "rllllllr", "rloooosr", "rloooosr", "rssssssr", ".rrrrrr.", "rlllllor",
            *["rloooosr"] * 11, "rlorrosr", "rlrllrsr"]
    rows = [*half, *half[:-14:-1], "rosssssr", ".rrrrrr.", *half[1:5], half[0]]
    return Picture.parse(" ".join(rows), {"r": "PONG_PADDLE_RIM", "l": "PONG_PADDLE_LIGHT",
                                          "o": "PONG_PADDLE", "s": "PONG_PADDLE_SHADE"})


def numeral(cells: str) -> Picture:
    """Blocks of 7 x 6 pixels, with the outer corners of the whole rounded off."""
    grid = Picture.parse(cells, {"#": "PONG_SCORE"})
    blocks = Picture(grid.width * 7, grid.height * 6)
    for x, y in blocks.points():
        blocks.put(x, y, grid.get(x // 7, y // 6))
    brush = [(x, y) for x in range(6) for y in range(6) if outside(x, y, 6, 6, 3) < -0.1]
    picture = Picture(blocks.width, blocks.height)
    for left, top in blocks.points():
        if all(blocks.get(left + x, top + y) for x, y in brush):
            for x, y in brush:
                picture.put(left + x, top + y, "PONG_SCORE")
    return picture


if __name__ == "__main__":
    arrow = Picture.parse("...## ..##. .##.. ##... ##... .##.. ..##. ...##", {"#": "PONG_SPARK"})
    write_sheet("pong", {
        "pong_court": court(),
        "pong_stands": stands(),
        "pong_paddle": paddle(),
        "pong_ball": sphere(16, ["PONG_BALL_DARK", "PONG_BALL_SHADE", "PONG_BALL", "PONG_BALL"]),
        "pong_arrows": [arrow, arrow.mirrored()],
        "pong_digits": [numeral(cells) for cells in DIGITS],
        "pong_dash": numeral(".. .. ## .. ..")})
