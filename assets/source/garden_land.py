"""The garden skin's scenery, from the hills to what sleeps under the lawn. The sun is on the right,
and things are paler the further off they stand."""
import math
from random import Random
from typing import Sequence

from runner_land import fill_below, wave
from sheet import Picture

LAWN, LAWN_LIGHT, LAWN_DARK, LAWN_SHADOW = "a4dc6c", "b4e67c", "8ccc5c", "74b454"
SOIL = ["a8704c", "936044", "7c4e3e", "663f38", "513232", "3e272b"]
LEAVES = ["5ca484", "6eb884", "88cc88", "a8dc94"]  # each of these goes from dark to light
BLOSSOM = ["d898b8", "ecb0c8", "fccad8", "ffe6ec"]
POPLAR = ["569a8c", "64ac8c", "7cc090", "98d098"]
HEDGE = ["62ae6c", "74c070", "8cd078", "a4dc84"]
ROOF = ["c07c78", "d8907c", "e8a488"]
WALL = ["d8c8bc", "f4e6d0", "fff6e2"]
WOOD = ["987c74", "b4947c"]
GLASS = ["90bcd0", "b4dce4", "dcf4f0"]
PETALS = ["fffaf0", "ffe27a", "ffa8bc", "c8b0f8"]
Puff = tuple[float, float, float]  # the centre and the radius


def box(picture: Picture, left: int, top: int, width: int, height: int, ink: str) -> None:
    picture.paste(Picture(width, height, ink), left, top)


def foliage(picture: Picture, puffs: Sequence[Puff], inks: Sequence[str]) -> None:
    """Round clumps with leafy edges, each lit from the upper right. It wraps round a strip."""
    for centre_x, centre_y, radius in puffs:
        reach = math.ceil(radius) + 1
        for y in range(round(centre_y) - reach, round(centre_y) + reach):
            for x in range(round(centre_x) - reach, round(centre_x) + reach + 1):
                dx, dy = (x - centre_x) / radius, (y - centre_y) / radius
                if math.hypot(dx, dy) < 1 + 0.07 * math.sin(math.atan2(dy, dx) * 7 + centre_x):
                    scallop = 0.07 * math.sin(x * 0.9 + y // 2 * 2.1)
                    shade = math.hypot(dx - 0.35, dy + 0.5) + scallop
                    step = sum(shade < edge for edge in (1.38, 0.98, 0.5))
                    picture.put(x % picture.width, y, inks[step])


def tree(picture: Picture, x: int, radius: int, inks: Sequence[str], fruit: str = "") -> None:
    centre = picture.height - 12 - radius * 0.66
    for y in range(round(centre), picture.height):
        half = 1 + radius // 12 + (y > picture.height - 4)
        box(picture, x - half, y, 2 * half, 1, WOOD[0])
        box(picture, x, y, half, 1, WOOD[1])
    clumps = [(0, -0.45, 0.55), (-0.52, -0.15, 0.48), (0.55, -0.15, 0.47), (-0.72, 0.32, 0.38),
              (0.74, 0.32, 0.38), (-0.24, 0.3, 0.46), (0.28, 0.36, 0.42)]
    foliage(picture, [(x + dx * radius, centre + dy * radius, size * radius)
                      for dx, dy, size in clumps], inks)
    for count in range(11 if fruit else 0):
        out = radius * 0.27 * math.sqrt(count + 0.5)
        box(picture, round(x + out * math.cos(count * 2.4)),
            round(centre + 0.65 * out * math.sin(count * 2.4)), 2, 2, fruit)


def poplar(picture: Picture, x: int, height: int) -> None:
    top = picture.height - height
    foliage(picture, [(x, top + 2 + down, 2 + 2.8 * math.sin(down / height * 2.4))
                      for down in range(0, height, 3)], POPLAR)


def window(picture: Picture, left: int, top: int) -> None:
    picture.paste(Picture.parse("sgwhs sgwgs swwws sgwgs .pqp.", {
        "s": "80b0b8", "g": GLASS[0], "h": GLASS[2], "w": WALL[2], "p": PETALS[2], "q": HEDGE[1]}),
        left, top)


def house(picture: Picture, left: int, width: int, eaves: int, ridge: int) -> None:
    """Seen from its long side. `eaves` and `ridge` are rows."""
    box(picture, left, eaves, width, picture.height, WALL[1])
    box(picture, left, eaves, width, 2, WALL[0])
    box(picture, left, eaves, 2, picture.height, WALL[0])
    box(picture, left + width - 1, eaves + 2, 1, picture.height, WALL[2])
    for y in range(ridge, eaves):
        inset = round((eaves - 1 - y) * 0.7) - 2
        for x in range(left + inset, left + width - inset):
            course = (y - ridge) % 3 == 2 and (x + y // 3 * 2) % 5 > 0
            lit = y == ridge or x >= left + width - inset - 2
            picture.put(x, y, ROOF[2 if lit else 0 if course or y == eaves - 1 else 1])


def cottage() -> Picture:
    picture = Picture(106, 39)
    tree(picture, 17, 14, LEAVES)
    poplar(picture, 99, 33)
    box(picture, 62, 1, 5, 8, ROOF[0])
    box(picture, 65, 1, 2, 8, ROOF[2])
    box(picture, 61, 0, 7, 1, WALL[0])
    house(picture, 72, 20, 23, 16)
    house(picture, 32, 44, 18, 5)
    for left in (37, 45, 66, 81):
        window(picture, left, 22 + 4 * (left > 76))
    box(picture, 54, 23, 7, 16, "78a4c0")
    box(picture, 55, 22, 5, 1, "78a4c0")
    box(picture, 56, 24, 3, 2, GLASS[2])
    picture.paste(Picture.parse("...r... ..rwr.. .rwwwr. rrwgwrr ..wgw..",
                                {"r": ROOF[2], "w": WALL[2], "g": GLASS[0]}), 47, 9)
    return picture


def orchard() -> Picture:
    picture = Picture(83, 42)
    tree(picture, 66, 13, LEAVES)
    tree(picture, 30, 17, LEAVES, fruit="f09080")
    return picture


def greenhouse() -> Picture:
    picture = Picture(70, 29)
    tree(picture, 13, 10, BLOSSOM)
    for x, y in picture.points():
        top = max(4, abs(x - 45) - 7)
        if 24 <= x <= 66 and y >= top:
            frame = (x - 24) % 7 == 0 or y in (top, 14)
            plant = y > 18 + 1.5 * math.sin(x * 0.9)
            gleam = (x + y) % 14 < 2
            picture.put(x, y, WALL[2] if frame else LEAVES[2] if plant else GLASS[1 + gleam])
    for x in range(38, 53, 2):
        picture.put(x, 3, WALL[2])
    return picture


def blossom_row() -> Picture:
    picture = Picture(112, 29)
    house(picture, 50, 22, 14, 7)
    window(picture, 59, 16)
    for x, radius, inks in [(34, 9, LEAVES), (14, 10, BLOSSOM), (97, 10, BLOSSOM),
                            (80, 8, LEAVES)]:
        tree(picture, x, radius, inks)
    return picture


def windmill() -> Picture:
    picture = Picture(71, 36)
    for x, height in [(6, 27), (15, 32), (64, 24)]:
        poplar(picture, x, height)
    for y in range(8, picture.height):
        half = min(y - 6, 4 + (y - 12) // 5)
        inks = ROOF if y < 14 else WALL
        box(picture, 41 - half, y, 2 * half + 1, 1, inks[1])
        box(picture, 41 - half, y, 2, 1, inks[0])
    box(picture, 40, 21, 3, 3, GLASS[0])
    for across, down in [(1, 1), (1, -1), (-1, 1), (-1, -1)]:
        for out in range(12):
            x, y = 41 + across * out, 12 + down * out
            for side in range(1, 5 if out > 3 else 0):
                cloth = WALL[0] if side == 4 or out % 4 == 3 else WALL[2]
                picture.put(x - across * side * (across == down),
                            y - down * side * (across != down), cloth)
            picture.put(x, y, WOOD[0])
    return picture


def hills() -> Picture:
    picture = Picture(520, 30)
    for x in range(picture.width):
        fill_below(picture, x, 9 + wave(x, 520, [(2, 4), (5, 3.5), (9, 1)]), "bcdcdc")
    tops = [17 + wave(x + 90, 520, [(3, 3), (4, 2.5)]) for x in range(picture.width)]
    random = Random(2)
    for start in range(10, 520, 47):
        spots = [(start + 4 * count) % 520 for count in range(random.randint(1, 5))]
        foliage(picture, [(x, tops[x] - 1, random.uniform(2, 3.4)) for x in spots],
                ["98c8b8"] * 2 + ["a4d2b8"] * 2)
    for x, top in enumerate(tops):
        fill_below(picture, x, top, "b4dcb0")
        for y in range(round(top), picture.height):
            if (x + (y - top) * 5) % 104 < 40:
                picture.put(x, y, "cce6b0")
    return picture


def border() -> Picture:
    """A clipped hedge with shrubs in flower, and stretches of picket fence between."""
    picture = Picture(420, 11)
    random = Random(5)
    for left, right in [(0, 84), (126, 270), (306, 420)]:
        for x in range(left, right):
            to_end = min(abs(x - end) for end in (84, 125, 270, 305))
            top = 2 + (x % 21 < 7) + max(3 - to_end, 0)
            for depth, ink in [(0, HEDGE[3]), (1, HEDGE[2]), (4, HEDGE[1])]:
                fill_below(picture, x, top + depth, ink)
        for x in range(left + 10, right - 8, 33):
            foliage(picture, [(x, 8, 7)], HEDGE)
            petal = random.choice(PETALS[1:])
            for across, down in [(-4, 6), (0, 4), (3, 7)]:
                box(picture, x + across, down, 2, 1, petal)
    for left, right in [(84, 126), (270, 306)]:
        for y in (4, 8):
            box(picture, left, y, right - left, 1, "d4dcc8")
        for x in range(left + 1, right, 6):
            box(picture, x, 2, 4, 9, "f4f6e4")
            box(picture, x + 1, 1, 2, 1, "f4f6e4")
    box(picture, 0, 10, 420, 1, HEDGE[0])
    return picture


def lawn() -> Picture:
    """Mown stripes and daisies, with things standing on row 6 and the turf's edge below."""
    random = Random(7)
    picture = Picture(900, 21)
    for x in range(picture.width):
        for y in range(13):
            if (x + y * 2) % 90 < 45:
                picture.put(x, y, LAWN_LIGHT)
        fringe = 15 + 1.6 * abs(math.sin(math.pi * x / 20)) + wave(x, 900, [(7, 0.5)])
        fill_below(picture, x, 13, LAWN_DARK)
        for depth, ink in [(-1, LAWN_SHADOW), (0, SOIL[2]), (2, SOIL[0])]:
            fill_below(picture, x, fringe + depth, ink)
    for x in range(3, picture.width - 12, 19):
        inks = {"g": LAWN_SHADOW, "d": LAWN_DARK, "p": random.choice(PETALS), "y": "ffc840"}
        drawing = random.choice(["d.d .d.", "d..d .dd.", "g.g.g .ggg.", ".p. pyp .p. .g.", "p g"])
        piece = Picture.parse(drawing, inks)
        behind = piece.height < 3 and random.random() < 0.5
        top = random.randint(0, 3) if behind else random.randint(9, 13 - piece.height)
        picture.paste(piece, x + random.randint(0, 7), top)
    return picture


def seam(layer: int) -> Picture:
    picture = Picture(176, 3)
    for x in range(picture.width):
        fill_below(picture, x, 1.5 + wave(x + layer * 41, 176, [(3, 1.0), (7, 0.7)]), SOIL[layer])
    return picture


BURIED = {"r": "e87080", "R": "b85068", "p": "f4a8a0", "P": "d08484", "o": "f49440", "O": "cc6c34",
          "g": "84bc60", "y": "f0c858", "Y": "c09440", "k": "34202a", "m": "8c8498", "M": "6c647c",
          "w": "f0e4d4", "v": "c8b4a8", "h": "44292c", "s": "d8b068"}
# A ball of wool, a worm, a carrot, a mole, a key, and a rabbit asleep in its burrow.
FINDS = ["""
    ...rrrr....
    .rrRRrprr..
    .RRrrRrpr..
    rrrRRrRrrr.
    RRrrrRrRrr.
    rrRRrrRrRr.
    RrrrRrRrRr.
    .RRrRrRrr..
    .RRRrRRRR..
    ...RRRR.r.r
    .........r.
    """, """
    ..ppp....pp
    .pPPPp..pkp
    pP...PpppP.
    P.....PPP..
    """, """
    ..............g..
    .......ooooo.g..g
    ...oooOooOooogggg
    ooOooooooooOogg..
    ..OOOoooOoooO.gg.
    ......OOOOOO....g
    .................
    """, """
    ...mmmmm......
    .mmmmmmmmm....
    Mmmmmmmmkmm...
    Mmmmmmmmmmmmpp
    MMmmmmmmmmMM..
    MMMmmmmMMM....
    .MMMMMMMppp...
    ..pp.....p.p..
    """, """
    .........
    .yy......
    y..y.....
    y..yyyyyy
    Y..Y..Y.Y
    .YY...Y.Y
    .........
    """, """
    .................hhhhhhhhhhhh...........
    ..............hhhhhhhhhhhhhhhhhh....ww..
    ............hhhhhhhhhhhhhhhhhhhhhh...w..
    hhh........hhhhhhhhwwwwwhhhhhhhhhhh..ww.
    hhhhh.....hhhhhhhhwpppppwwhhhhhhhhhh....
    hhhhhhh..hhhhhhhwwvvvvvwwwwwwhhhhhhh....
    .hhhhhhhhhhhhhwwwwwwwwvwwwwwwwhhhhhhh...
    ...hhhhhhhhhhwwwwwwwwwvwwkwwkwwhhhhhh...
    .....hhhhhhwwvwwwwwwwwwvwwkkwwphhhhhh...
    .......hhhhwwvwwwvwwwwwvwwwwwwwhhhhhh...
    .........hhhhvvwwwvvvwwwvvwwwvhhhhhh....
    ..........hsshvvvvwwwvvvwwwvvhhsshh.....
    ...........ssssYssssssYsssssYsssss......
    ..............YYYYYYYYYYYYYYYYY.........
    """]
STONES = ["..YYY....... .YYYYY...YY. .YYYYY..YYYY ..YYY....YY.", "YY....YY. YY...YYYY ......YY.",
          "Y.....Y..... .YY..Y.....Y ...YYYYY.YY. ........Y..."]


def pictures() -> dict[str, Picture | list[Picture]]:
    return {
        "far_range": hills(),
        "mesa": [cottage(), orchard(), greenhouse(), blossom_row(), windmill()],
        "dunes": border(),
        "track": lawn(),
        "earth_seam": [seam(layer) for layer in range(1, 6)],
        "earth_find": [Picture.parse(drawing, BURIED) for drawing in FINDS],
        "earth_stones": [Picture.parse(drawing, BURIED) for drawing in STONES],
    }
