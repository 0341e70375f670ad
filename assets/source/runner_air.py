"""What is in the air: sun, moon, stars, clouds and dust."""
import math

from runner_dino import LINE
from sheet import Picture

Puff = tuple[int, int, float]  # the centre, with y upward from the base, and the radius
MOON_PHASES = 8
WHIRL_FRAMES = 4
DUST = {"d": "DUST", "s": "DUST_SHADE"}


def disc(size: int, role: str) -> Picture:
    picture = Picture(size, size)
    for x, y in picture.points():
        if math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) < size / 2 - 0.1:
            picture.put(x, y, role)
    return picture


def sun() -> Picture:
    picture = disc(22, "SUN_RIM")
    picture.paste(disc(18, "SUN"), 2, 2)
    return picture


def moon(phase: int) -> Picture:
    """Phase 0 is full. It wanes, and waxes again, but never vanishes."""
    picture = disc(18, "MOON")
    for x, y, size in [(4, 4, 4), (11, 9, 4), (6, 12, 3), (12, 4, 2), (2, 10, 2)]:
        picture.paste(disc(size, "MOON_CRATER"), x, y)
    edge = [1.1, 0.55, 0, -0.45, -0.65, -0.45, 0, 0.55][phase]
    side = 1 if phase <= MOON_PHASES // 2 else -1
    for x, y in picture.points():
        if picture.get(x, y) and side * (x - 8.5) > edge * math.sqrt(81 - (y - 8.5) ** 2):
            picture.put(x, y, "MOON_DARK")
    return picture


def cloud(puffs: list[Puff]) -> Picture:
    """Round puffs on a flat base, each lit from the upper right."""
    picture = Picture(math.ceil(max(x + r for x, _, r in puffs)) + 1,
                      math.ceil(max(y + r for _, y, r in puffs)))
    for centre_x, centre_y, radius in puffs:
        for x, y in picture.points():
            up = picture.height - 1 - y
            dx, dy = x - centre_x, (up - centre_y) * 1.15
            if math.hypot(dx, dy) < radius:
                lit = math.hypot(dx - radius * 0.2, dy - radius * 0.3) < radius * 0.95 and up > 1
                picture.put(x, y, "CLOUD" if lit else "CLOUD_MID" if up > 0 else "CLOUD_SHADE")
    return picture


def whirlwind(frame: int) -> Picture:
    """A dust devil, which hides the line at which a wide window cuts obstacles off."""
    picture = Picture(31, 66)
    turn = frame / WHIRL_FRAMES
    for x, y in picture.points():
        height = 1 - y / picture.height
        half = 3.5 + 9 * height ** 1.7 + 1.1 * math.sin(math.tau * (y / 6 + turn))
        half += max(y - 59, 0) * 1.3 - max(3 - y, 0) ** 2
        across = (x - 15 - 1.6 * math.sin(math.tau * (height * 1.5 + turn))) / max(half, 0.1)
        if abs(across) < 1:
            band = (y - 2 * math.sqrt(1 - across ** 2) + across * 1.5) / 6 + turn
            picture.put(x, y, "DUST_SHADE" if band % 1 < 0.3 - 0.2 * across else "DUST")
    return picture


PUFFS = ["""
    ........
    ........
    ........
    ....dd..
    ...dddd.
    ...sdds.
    """, """
    ........
    ...dd...
    ..dddd..
    .dddddd.
    .sddddds
    ..sssss.
    """, """
    ..dd....
    .dddd...
    .sdds.d.
    ..ss.dds
    d.....s.
    s.......
    """, """
    .d......
    .s....d.
    ......s.
    ........
    ..s.....
    ........
    """]
DIZZY_STAR = """
    .........
    ....y....
    ...yyy...
    .yyywyyy.
    ..yyyyy..
    ..yy.yy..
    .........
    """
BURST = """
    .............
    ......y......
    ..y...y...y..
    ...y.ywy.y...
    ....ywwwy....
    ...ywwwwwy...
    .yywwwwwwwyy.
    ...ywwwwwy...
    ....ywwwy....
    ...y.ywy.y...
    ..y...y...y..
    ......y......
    .............
    """


def sprites() -> dict[str, Picture | list[Picture]]:
    bright = {"y": "DINO_SPIKE", "w": "DINO_EYE"}
    return {
        "sun": sun(),
        "halo": [disc(30, "SUN_GLOW"), disc(42, "SUN_GLOW")],
        "moon": [moon(phase) for phase in range(MOON_PHASES)],
        "bright_star": Picture.parse("..d.. ..s.. dsssd ..s.. ..d..",
                                     {"s": "STAR", "d": "STAR_DIM"}),
        "cloud": [cloud([(12, 2, 6), (20, 2, 4.5), (5, 0, 4.5), (26, 0, 3.5)]),
                  cloud([(22, 3, 7), (13, 2, 5.5), (31, 1, 5), (5, 0, 4.5), (38, 0, 3.5)]),
                  cloud([(9, 1, 4.5), (15, 0, 3.5), (4, 0, 3.2)]),
                  cloud([(30, 9, 11), (43, 5, 9), (18, 4, 9), (54, 2, 6.5), (8, 1, 6.5),
                         (32, 1, 8), (62, 0, 4.5)]),
                  cloud([(22, 6, 10), (34, 3, 8), (11, 2, 7), (44, 0, 5.5), (4, 0, 4)])],
        "whirlwind": [whirlwind(frame) for frame in range(WHIRL_FRAMES)],
        "dust": [Picture.parse(drawing, DUST) for drawing in PUFFS],
        "dizzy_star": Picture.parse(DIZZY_STAR, bright).outlined(LINE),
        "crash_burst": Picture.parse(BURST, bright),
    }
