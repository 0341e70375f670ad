"""Writes the fern jungle's sheet. The sun is to the right, and strips repeat without a seam."""
import math
from random import Random
from typing import Sequence

from runner_land import fill_below, seam, wave
from runner_wilds import Limb, all_in_land, cloud_bank, limb, paste_around, trimmed, veils
from sheet import Picture, write_sheet

WOOD = ("WOOD_SHADE", "WOOD", "WOOD_LIGHT")
LEAF = ("LEAF_SHADE", "LEAF", "LEAF_LIGHT")
FERN = ("FERN_SHADE", "FERN", "FERN_LIGHT")
BARK = ("BARK_SHADE", "BARK", "BARK_LIGHT")
CLIFF = ("CLIFF_DEEP", "CLIFF_SHADE", "CLIFF", "CLIFF_LIGHT")
FALL_FRAMES = 4
INKS = {"m": "MARK", "s": "FLOOR_SHADE", "l": "FLOOR_LIGHT", "b": "BLOOM", "p": "POLLEN",
        "r": "ROOT", "a": "AMBER", "e": "EARTH_3", "f": "FIREFLY", "g": "FIREFLY_GLOW", "w": "RAIN"}

LITTER = ["m.m .m.", "m..m. .m.m. .mm.m", "sss", "ssssss", "lllll", "..lll.. lllllll", "l.l .l.",
          ".p. pbp .p. .m.", ".b. bpb .m.", ".bbb. bpbbb ..p.. ..p..", "s.s.s .sss.", "s..s .ss.",
          "..ssss... sss..ssss"]
FINDS = ["""
    ....aaaa...
    ..aaaappa..
    .aaeaeaapa.
    aaaaeaaaaaa
    aaeeeeeaaaa
    raaaeaaaaa.
    .raeaeaaa..
    ..rrraar...
    """, """
    .....r..r..r..........
    ....r..r..r..r..r.....
    ...r..r..r..r..r..r...
    rrrrrrrrrrrrrrrrrrrrrr
    ...r..r..r..r..r..r...
    ....r..r..r..r..r.....
    .....r..r..r..........
    """, """
    ..bbb.......bb.
    .bb.bb.....bbbb
    bb...bb...bb...
    b.....bbbbb....
    """, """
    ...rrrrr...
    .rrrerrrrr.
    rrrrrrrrerr
    .r.r.r.r.r.
    rr.rrrrr.rr
    .r.r.r.r.r.
    ..r.rrr.r..
    ...r.r.r...
    ....rrr....
    .....r.....
    """, """
    .p...............p......
    .pp..............pp.....
    ..pp...p..........rp....
    ...pp..pp....rrrr.rr....
    ....rrrrrrrrrrrrrrrrr...
    ..rrrrrrrr..rrrrrrrrrr..
    .rrr.rrrrr..rrrrrr.rrrr.
    rrrrrrrrrrrrrrrrr...rrr.
    rr..rrrrrrrr.rrrrr.rrrr.
    r....p.p.p....rrrrrrrr..
    ..rrrrrrrrr.....rrrr....
    """, """
    ....eeeeeeeee....
    ..eeeeeeeeeeeee..
    .eeeepp..eeeeeee.
    eeeepppp.epp.eeee
    eeeeppbpepppp.eee
    eeerpbppepbpp.eee
    .eerrrrrrrrrrree.
    ...eerrrrrrree...
    """]


def clump(radius: float, inks: Sequence[str], seed: int) -> Picture:
    """A flat dome of leaves, with a scalloped rim and a scalloped edge to its light."""
    picture = Picture(math.ceil(radius * 3) + 2, math.ceil(radius * 2) + 2)
    for x, y in picture.points():
        dx, dy = (x - radius * 1.5) / 1.4, y - radius
        ragged = abs(math.sin(x * 0.8 + seed)) * 1.3
        if math.hypot(dx, dy * (1.35 if dy > 0 else 1)) < radius - 0.9 + ragged * 0.7:
            light = math.hypot(dx - radius * 0.3, dy + radius * 0.85) - ragged
            picture.put(x, y, inks[(light < radius * 0.62) + (light < radius * 1.2)])
    return picture


def put_clump(picture: Picture, x: float, y: float, radius: float, inks: Sequence[str]) -> None:
    picture.paste(clump(radius, inks, round(x)), round(x - radius * 1.5), round(y - radius))


def frond(picture: Picture, root: tuple[float, float], degrees: float, length: int,
          inks: Sequence[str]) -> None:
    """It leaves the root at an angle from the upright and bends under its weight. `inks` are for
    the leaflets and the stalk."""
    (x, y), angle = root, math.radians(degrees)
    stalk = []
    for step in range(length):
        share = step / length
        angle += math.copysign(1.5, degrees) * share * 2 / length * min(abs(degrees) / 35 + 0.2, 1)
        x, y = x + math.sin(angle), y - math.cos(angle)
        column, row = round(x), round(y)
        stalk.append((column, row))
        leaflet = (1 + length / 8) * math.sin(math.pi * (0.08 + 0.9 * share) ** 0.8)
        if abs(math.sin(angle)) > 0.6:
            if column % 2 == 0:
                limb(picture, [(column, y - leaflet * 0.3, 0), (column, y + leaflet, 0)], inks[0])
            picture.put(column, row + 1, inks[0])
        elif row % 2 == 0:
            limb(picture, [(x - leaflet * 0.7, row, 0), (x + leaflet * 0.7, row, 0)], inks[0])
    for point in stalk:
        picture.put(*point, inks[1])


def rosette(picture: Picture, root: tuple[float, float], length: int, inks: Sequence[str]) -> None:
    for degrees in (-82, 80, -12):
        frond(picture, root, degrees, round(length * 0.85), (inks[0], inks[0]))
    for degrees in (-55, -30, 56, 24):
        frond(picture, root, degrees, length, inks[1:] if degrees > 0 else inks[:2])


def peaks() -> Picture:
    """Towers of limestone in the haze."""
    picture = Picture(520, 50)
    for centre, half, height in [(20, 20, 38), (52, 16, 27), (120, 22, 49), (150, 15, 33),
                                 (205, 26, 24), (268, 17, 36), (296, 20, 26), (362, 21, 46),
                                 (392, 14, 31), (440, 24, 22), (484, 15, 30)]:
        for x in range(centre - 2 * half, centre + 2 * half):
            rise = height / (1 + abs((x - centre) / half * 1.25) ** 3.4) + abs(math.sin(x * 0.7))
            for y in range(round(picture.height - rise), picture.height):
                depth = y - picture.height + height
                ridge = centre - 2 - depth * 0.18 + 2 * math.sin(depth * 0.5)
                picture.put(x % picture.width, y, "PEAK_SHADE" if x < ridge else "PEAK")
    return picture


def cliff(seed: int, blocks: list[tuple[int, int, int]]) -> Picture:
    """Table mountains, each given as left, right and height, with woods on top and on ledges."""
    random = Random(seed)
    picture = Picture(max(right for _, right, _ in blocks) + 20, max(h for _, _, h in blocks) + 6)
    for left, right, height in blocks:
        top = picture.height - height
        streaks = [random.randint(0, 26) * (random.random() < 0.4) for _ in range(picture.width)]
        for depth in range(height):
            flare = depth // 8 + (depth + seed) // 5 % 2
            for x in range(10 + left - flare, 10 + right + flare):
                across = (x - 10 - left + depth // 6 % 2 * 2) / (right - left)
                light = 1 if across < 0.28 else 2 if across < 0.8 else 3
                dark = depth < 4 or depth < streaks[x] or (depth % 13 == 12 and x % 17 > 5)
                picture.put(x, top + depth, CLIFF[light - dark])
        for x in range(12 + left, 10 + right, 5):
            limb(picture, [(x, top, 0), (x, top + random.randint(2, 12), 0)], "WOOD_SHADE")
            put_clump(picture, x, top - random.randint(0, 1), random.uniform(3, 4.6), WOOD)
        for x in (9 + left, 10 + right):
            put_clump(picture, x, top + random.randint(12, 24), 3.4, WOOD)
    return picture


def waterfall(frame: int) -> Picture:
    """Its streaks repeat every 12 rows, and each frame moves them on by three."""
    picture = Picture(15, 52)
    starts = Random(2).choices(range(12), k=picture.width)
    for x, y in picture.points():
        if abs(x - 7) <= 3 + (y > 0) + y // 14:
            foam = y < 2 or (y + starts[x] - 3 * frame) % 12 < 3 + y // 10
            picture.put(x, y, "FOAM" if foam else "WATER")
    return picture


def rainbow() -> Picture:
    picture = Picture(150, 62)
    for x, y in picture.points():
        band = math.floor((75 - math.hypot(x - 74.5, y - 75)) / 2)
        if 0 <= band < 4:
            picture.put(x, y, ("BOW_RED", "BOW_GOLD", "BOW_GREEN", "BOW_BLUE")[band])
    return picture


def grazer(size: float, neck: list[tuple[float, float]]) -> Picture:
    """A sauropod, wading through the woods. Its neck runs through four points to its head."""
    picture = Picture(90, 60)
    head_x, head_y = neck[-1]
    spine: list[Limb] = [
        (1, 37, 0.5), (8, 41, 1.2), (17, 41, 3), (27, 39, 7), (38, 37, 8), (45, 34, 5.5),
        *((x, y, radius) for (x, y), radius in zip(neck, (3.4, 2.5, 2, 2.4))),
        (head_x + 2, head_y, 2.6), (head_x + 6, head_y + 1.5, 1.6)]
    legs: list[list[Limb]] = [[(27, 42, 3), (27, 58, 2.5)], [(42, 40, 3), (43, 58, 2.5)]]
    for knots in (*legs, spine):
        limb(picture, [(x * size, y * size, r * size) for x, y, r in knots], "GRAZER")
    for x, y in picture.points():
        striped = x % 5 < 2 and x < 46 * size and not picture.get(x, y - 3)
        if picture.get(x, y) and (striped or not picture.get(x + 1, y + 2)):
            picture.put(x, y, "GRAZER_SHADE")
    picture.put(round((head_x + 2) * size), round((head_y - 0.6) * size), "FOAM")
    return trimmed(picture)


def woods() -> Picture:
    random = Random(4)
    picture = Picture(450, 27)
    for row in (8, 14, 20):
        for x in range(row, picture.width + row, 11):
            radius = random.uniform(5, 8)
            y = row + 2 + wave(x, picture.width, [(2, 2.5), (5, 2)]) + random.uniform(0, 2)
            paste_around(picture, clump(radius, WOOD, x), x, max(round(y - radius), 0))
    for x, y in picture.points():
        if not picture.get(x, y) and (y > 20 or (y > 12 and picture.get(x, y - 1))):
            picture.put(x, y, "WOOD_SHADE")
    return picture


def tree_fern(height: int, lean: int, length: int) -> Picture:
    picture = Picture(80, height + length)
    for up in range(height):
        x = 39 + round(lean * (up / height) ** 2)
        for across in range(-(up < 5), 3):
            scale = (up + across) % 4 == 0
            picture.put(x + across, picture.height - 1 - up, BARK[max(across - scale, 0)])
    rosette(picture, (40 + lean, length), length, LEAF)
    return trimmed(picture)


def parasol_tree(height: int, boughs: list[tuple[int, int]]) -> Picture:
    """An araucaria: a bare trunk, and boughs that end so far to the side and below the top."""
    picture = Picture(70, height + 6)
    limb(picture, [(35, height + 6, 1.6), (35, 6, 0.8)], "BARK")
    limb(picture, [(34, height + 6, 0), (34, 6, 0)], "BARK_SHADE")
    for side, down in boughs:
        limb(picture, [(35, 13 + down, 0), (35 + side * 0.7, 11 + down, 0),
                       (35 + side, 6 + down, 0)], "BARK_SHADE")
        put_clump(picture, 35 + side, 6 + down, 5.5, LEAF)
    return trimmed(picture)


def liana(picture: Picture, x: int, top: int, length: int) -> None:
    for down in range(length):
        at = x + round(math.sin(down * 0.16 + x))
        picture.put(at, top + down, "LEAF_SHADE")
        if down % 4 == 3:
            side = down // 4 % 2 * 2 - 1
            limb(picture, [(at + side, top + down, 0), (at + 2 * side, top + down, 0)], "LEAF")
            picture.put(at + side, top + down + 1, "LEAF")


def giant(seed: int, height: int) -> Picture:
    """A tree on buttress roots, whose crown is mostly above the action."""
    random = Random(seed)
    picture = Picture(130, height)
    for side in (-1, 1):
        fork = 54 + random.randint(-6, 6)
        for shift, ink in ((0, "BARK_SHADE"), (-1, "BARK")):
            limb(picture, [(65, fork, 2.6 + shift),
                           (65 + side * 15, fork - 12 + shift, 2.2 + shift),
                           (65 + side * 32, 28, 1.5 + shift)], ink)
    for y in range(20, height):
        middle = 65 + 2 * math.sin(y * 0.045 + seed)
        half = 3.2 + y / 60 + 11 * math.exp((y - height) / 8)
        for x in range(round(middle - half), round(middle + half)):
            across = (x + 0.5 - middle) / half
            furrow = math.sin(across * 8 + math.sin(y * 0.13) * 1.2) > 0.75
            light = 0 if across < -0.4 or y < 38 else 1 if across < 0.5 else 2
            ivy = (y - across * 5) % 27 < 3 and y < height - 12
            picture.put(x, y, (LEAF if ivy else BARK)[max(light - (furrow and not ivy), 0)])
    for x in (22, 33, 47, 84, 96, 107):
        liana(picture, x + random.randint(-2, 2), 28, random.randint(16, 52))
    for y, reach in ((12, 16), (20, 34), (28, 46)):
        for x in range(65 - reach, 66 + reach, 2 * reach // (reach // 8)):
            put_clump(picture, x, y + random.randint(-2, 2), random.uniform(8.5, 11), LEAF)
    return trimmed(picture)


def horsetails() -> Picture:
    picture = Picture(24, 28)
    for x, height in ((4, 17), (11, 27), (18, 21)):
        for down in range(height):
            y = picture.height - height + down
            picture.put(x, y, "BARK_LIGHT" if down < 3 else "FERN_SHADE")
            whorl = min(1 + down // 4, 4) if down % 4 == 1 and down > 3 else 0
            for out in range(1, whorl + 1):
                picture.put(x - out, y - out // 2, "FERN")
                picture.put(x + out, y - out // 2, "FERN")
    return picture


def undergrowth() -> Picture:
    random = Random(7)
    picture = Picture(450, 19)
    for x in range(0, picture.width, 9):
        paste_around(picture, clump(random.uniform(3.5, 6), LEAF[:2] + LEAF[1:2], x), x,
                     random.randint(10, 12))
    for x in range(picture.width):
        fill_below(picture, x, 17, "LEAF_SHADE")
    for x in range(0, picture.width, 30):
        fern = Picture(50, 19)
        rosette(fern, (25, 18), random.randint(11, 19), FERN)
        paste_around(picture, fern, x + random.randint(-7, 7), 0)
    return picture


def track() -> Picture:
    """Moss, with grass along its far edge, and roots that hang from its lip."""
    random = Random(5)
    picture = Picture(900, 24)
    for x in range(picture.width):
        for y in range(3 - random.choice((0, 0, 1, 1, 2, 3)) * (x % 2), 5 - (x % 7 < 3)):
            picture.put(x, y, "FLOOR_SHADE")
        picture.put(x, 9, "FLOOR_SHADE" if x % 47 < 41 else "")
        lip = 17 + wave(x, picture.width, [(11, 0.7), (43, 0.5)]) + (0, 1, 2, 1, 0)[x % 5]
        fill_below(picture, x, lip - 2, "FLOOR_SHADE")
        for depth, role in ((0, "MARK"), (1, "EARTH_2"), (2, "EARTH_1"), (3, "EARTH_0")):
            fill_below(picture, x, min(lip + depth, 23), role)
    for x in range(2, picture.width - 14, 9):
        piece = Picture.parse(random.choice(LITTER), INKS)
        behind = piece.height < 3 and random.random() < 0.4
        picture.paste(piece, x + random.randint(0, 3), 6 if behind else 15 - piece.height)
    for x in range(10, picture.width - 10, 37):
        root = Picture.parse(random.choice(["r.. .r. .r. ..r", "..r .rr r.r r..", "r r r"]), INKS)
        picture.paste(root, x + random.randint(0, 20), 20)
    return picture


def sprites() -> dict[str, Picture | list[Picture]]:
    return {
        "cloud": [cloud_bank([(30, 3, 7), (48, 1, 5), (14, 0, 5), (62, 0, 3)], 2),
                  cloud_bank([(16, 1, 4.5), (28, 0, 3.2), (7, 0, 3)], 2),
                  cloud_bank([(44, 8, 10), (66, 4, 8), (24, 3, 8), (84, 0, 5), (10, 0, 4.5)], 2)],
        "rainbow": rainbow(),
        "peaks": peaks(),
        "cliff": [cliff(1, [(0, 22, 42), (52, 74, 38), (16, 58, 52)]),
                  cliff(2, [(0, 14, 36), (24, 44, 50)]),
                  cliff(3, [(26, 70, 34), (0, 32, 44)])],
        "waterfall": [waterfall(frame) for frame in range(FALL_FRAMES)],
        "grazer": [grazer(1, [(51, 26), (54, 17), (55, 9), (58, 4)]),
                   grazer(0.9, [(53, 27), (61, 22), (68, 21), (74, 24)]).mirrored(),
                   grazer(0.62, [(51, 26), (55, 18), (56, 11), (59, 6)])],
        "woods": woods(),
        "tree": [tree_fern(34, 5, 23), tree_fern(22, -4, 19), tree_fern(46, -7, 25),
                 parasol_tree(58, [(-15, 9), (14, 12), (-8, 1), (8, 2), (0, 0), (-10, 22)]),
                 parasol_tree(44, [(12, 7), (-11, 8), (0, 0)])],
        "giant": [giant(1, 112), giant(4, 100)],
        "horsetails": horsetails(),
        "undergrowth": undergrowth(),
        "track": track(),
        "earth_seam": [seam(layer) for layer in range(1, 6)],
        "earth_find": [Picture.parse(drawing, INKS) for drawing in FINDS],
        "rain": [Picture.parse(drawing, INKS) for drawing in ("..w ..w .w. .w. w..", ".w .w w.")],
        "firefly": [Picture.parse(drawing, INKS) for drawing in (".g. gfg .g.", "f")],
        "veil": veils("FLOOR_SHADE", "MARK"),
    }


if __name__ == "__main__":
    write_sheet("jungle", all_in_land("JUNGLE", sprites()))
