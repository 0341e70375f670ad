"""What helps: the spring, eggs and power-ups, and their effects. All are round and wear the dino's
own turquoise, which nothing that kills does."""
import math

from course_paint import Sprites
from runner_dino import LINE
from runner_rim import rimmed
from sheet import Picture

LEGEND = {"e": "EGG_SHELL", "E": "EGG_SHADE", "s": "EGG_SPOT", "b": "BOON", "B": "BOON_SHADE",
          "w": "BOON_SHINE", "y": "BOON_GOLD", "r": "BOON_RED", "#": LINE}
PICKUPS = {"egg": """
    .........
    ...eee...
    ..eeewe..
    ..seewe..
    .Eseeeee.
    .Eeeesse.
    .Eeeesse.
    .Esseeee.
    ..Eseee..
    ...EEE...
    .........
    """, "shield": """
    .............
    ....yyyyy....
    .yyyyBbbyyyy.
    .yBBBBbbbwby.
    .yBBBBwbbwby.
    .yBBBwwwbbby.
    .yBBwwwwwbby.
    .yBBBwwwbbby.
    ..yBBBwbbby..
    ..yyBBbbbyy..
    ....yBbby....
    .....yyy.....
    .............
    """, "feather": """
    .............
    ........wwww.
    ......wwwwyb.
    .....wwwwybb.
    ....wwwwybb..
    ....BwwybbB..
    ...wwwybBB...
    ...wwybbbb...
    ...wybbB.....
    ...ybBB......
    ..y..........
    .y...........
    .............
    """, "magnet": """
    .............
    .www.....www.
    .bww.....bww.
    .bbb.....bbb.
    .rrr.....rrr.
    .rrw.....rrw.
    .rrw.....rrw.
    .rrrr...rrrr.
    .rrrrrrrrrrr.
    ..rrrrrrrrr..
    ...rrrrrrr...
    .............
    .............
    """}
SPARKLES = """
    ......... ....y.... ....y.... .........
    ......... ....y.... ......... .........
    ....y.... ...ywy... ......... .........
    ...ywy... ..ywwwy.. ....w.... .........
    ..ywwwy.. yywwwwwyy y..wyw..y ....y....
    ...ywy... ..ywwwy.. ....w.... .........
    ....y.... ...ywy... ......... .........
    ......... ....y.... ......... .........
    ......... ....y.... ....y.... .........
    """
ARROW = """
    .........
    ....w....
    ...wbw...
    ..wbbbw..
    .wbb.bbw.
    .bb...bb.
    .........
    """
PAD = ("..bbbbwwwwbbbbbb..", ".bbbbbbbbbbbbwwbb.", ".BBBBBBBBBBBBBBBB.")
BASE = "..yyyyyyyyyyyyyy.."


def figure(drawing: str) -> Picture:
    return Picture.parse(drawing, LEGEND).outlined(LINE)


def spring(height: int) -> Picture:
    """A pad on a coil. The frames differ in height, and stand on their lowest row."""
    coil = height - len(PAD) - 3
    turns = ("....wwwwwwwwww....", ".....##########...") if coil < 6 else (
        "....wwww..........", "......wwwwww......", "..........wwww....", "......EEEEEE......")
    rows = ["." * 18, *PAD, *(turns[(row + 1) % len(turns)] for row in range(coil)), BASE, "." * 18]
    return figure(" ".join(rows))


def ring(width: int, height: int, role: str, dashes: int = 0) -> Picture:
    """A line of one pixel with a darker one around it, so that it shows by day and by night."""
    picture = Picture(width, height)
    for x, y in picture.points():
        dx, dy = x - (width - 1) / 2, y - (height - 1) / 2
        angle = math.atan2(dy / height, dx / width)
        if dashes and angle / math.tau * dashes % 1 > 0.6:
            continue
        for inset, ink in ((0, "BOON_SHADE"), (1, role), (2, "")):
            if math.hypot(dx / (width / 2 - inset), dy / (height / 2 - inset)) < 1:
                picture.put(x, y, ink)
        gleam = math.hypot(dx / (width / 2 - 4), dy / (height / 2 - 4))
        if width > 30 and not dashes and abs(gleam - 1) < 0.045 and -1.15 < angle < -0.55:
            picture.put(x, y, "BOON_SHINE")
    return picture


def pull(radius: int) -> Picture:
    """One wave of the magnet's field: an arc that is open to the left."""
    picture = Picture(8, 2 * radius + 1)
    for x, y in picture.points():
        out = math.hypot(x + radius * 1.5 - 7, y - radius) - radius * 1.5
        if -2 < out <= 0:
            picture.put(x, y, "BOON_RED" if out > -1 else "BOON_SHINE")
    return picture


def sprites() -> Sprites:
    rows = [line.split() for line in SPARKLES.strip().splitlines()]
    return {
        **{name: rimmed(figure(drawing)) for name, drawing in PICKUPS.items()},
        "spring": [spring(height) for height in (9, 7, 20, 15, 8, 11)],
        "spring_arrow": figure(ARROW),
        "sparkle": [Picture.parse(" ".join(column), LEGEND) for column in zip(*rows)],
        "shell": [figure("..... .e.e. .Eee. ..E.. ....."), figure("..... ..e.. .see. .E.e. .....")],
        "shard": [figure("..... ..w.. .bw.. .bbb. ....."), figure("..... .wwb. ..bb. ...b. .....")],
        "power_ring": ring(23, 23, "BOON"),
        "bubble": [ring(37, 37, "BOON"), ring(37, 37, "BOON", dashes=12)],
        "bubble_low": [ring(45, 25, "BOON"), ring(45, 25, "BOON", dashes=12)],
        "magnet_pull": [pull(radius) for radius in (12, 9, 6)],
    }
