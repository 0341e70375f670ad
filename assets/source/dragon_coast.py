"""Dragon's second realm: sea stacks, a lighthouse and a ship under a full moon."""
import math
import random

from dragon_air import block, clouds, stars, streaks
from dragon_land import roughness
from dragon_paint import Easel, plot
from sheet import Picture

CRATERS = ((-9, -8, 7), (7, 4, 5), (-3, 11, 4), (11, -11, 3), (-15, 6, 2.5), (1, -16, 2))


def moon() -> Picture:
    def role_at(x: int, y: int) -> str:
        dx, dy = x - 39.5, y - 39.5
        distance = math.hypot(dx, dy)
        if distance > 25:
            return "HALO" if distance < 32 or (distance < 39 and y % 2 == 0) else ""
        for cx, cy, radius in CRATERS:
            if math.hypot(dx - cx, dy - cy) < radius:
                return "MOON" if math.hypot(dx - cx - 1, dy - cy - 1) < radius else "MOON_DARK"
        return "MOON_LIGHT" if math.hypot(dx + 3, dy + 3) < 24 else "MOON"

    return plot(80, 80, role_at)


def glitter(pose: int) -> Picture:
    """The moon's path on the water. Each glint grows and shrinks in its own time."""
    picture = Picture(80, 34)
    chance = random.Random(5)
    for y in range(0, 34, 2):
        for role in ("RIPPLE", "FOAM", "GLINT" if y < 20 else "FOAM"):
            middle = 40 + chance.uniform(-1, 1) * (9 + y * 0.6)
            swell = math.sin(2 * math.pi * (pose / 6 + chance.random()))
            half = round((2.5 + y * 0.08) * (1 + 0.6 * swell))
            block(picture, round(middle) - half, y, 2 * half, 1, role)
    return picture


def isles() -> Picture:
    broad, fine = roughness(520, 17, 3), roughness(520, 90, 4)
    return plot(520, 20, lambda x, y: "ISLE" if y > 18 + 17 * broad(x) + 1.5 * fine(x) else "")


def paint_stack(picture: Picture, middle: int, half: int, height: int, arch: int = 0) -> None:
    """Layered rock with a cap of turf. The moon lights its right side, and surf rings its foot."""
    top = picture.height - height
    side, seam, turf = (roughness(150, knots, middle + knots) for knots in (22, 34, 50))
    for y in range(top, picture.height):
        drop = y - top
        reach = half * min(1, 0.72 + drop / 22) + drop * 0.1 + max(0, drop - height + 9) ** 1.5 / 4
        left, right = round(-reach + 2.5 * side(y)), round(reach + 2.5 * side(y + 70))
        for dx in range(left, right):
            hole = math.hypot((dx - 2) / (arch + 0.01), (picture.height - y) / (arch * 2.3 + 0.01))
            hole += 0.1 * seam(y * 2 + dx)
            if hole < 1:
                continue
            ledge = math.floor((y + dx * 0.18 + 1.5 * turf(dx * 0.6)) / 7)
            light = dx / reach + 0.55 * seam(dx * 1.1 + ledge * 23)
            role = "CLIFF_LIGHT" if light > 0.5 else "CLIFF" if light > -0.4 else "CLIFF_DARK"
            if (y + dx * 0.18 + 1.5 * turf(dx * 0.6)) % 7 < 1 or hole < 1.2:
                role = "CLIFF" if role == "CLIFF_LIGHT" else "CLIFF_DARK"
            if drop < 3 + 2.2 * turf(dx * 2):
                role = "GRASS"
            if drop >= height - 1.6 - 1.6 * turf(dx * 2 + 30):
                role = "FOAM"
            picture.put(middle + dx, y, role)


def paint_lighthouse(picture: Picture, middle: int, foot: int) -> None:
    for rise in range(26):
        half = 5 - rise // 10
        band = rise // 5 % 2
        for dx in range(-half, half + 1):
            picture.put(middle + dx, foot - rise, "ROOF" if band else
                        "WALL" if dx >= 0 else "WALL_DARK")
    block(picture, middle - 1, foot - 3, 2, 4, "CLIFF_DARK")
    block(picture, middle - 5, foot - 27, 11, 2, "CLIFF_DARK")
    block(picture, middle - 3, foot - 32, 7, 5, "CLIFF_DARK")
    block(picture, middle - 2, foot - 32, 5, 4, "LAMP")
    for rise in range(5):
        block(picture, middle - 4 + rise, foot - 33 - rise, 9 - 2 * rise, 1, "ROOF")
    block(picture, middle - 18, foot - 5, 12, 6, "WALL_DARK")  # the keeper's house
    for rise in range(4):
        block(picture, middle - 19 + rise, foot - 6 - rise, 14 - 2 * rise, 1, "ROOF")
    for dx in (-16, -11):
        block(picture, middle + dx, foot - 3, 2, 2, "LAMP")


def stacks() -> Picture:
    """The lamp is at (126, 9), where realms.c sets its beam."""
    picture = Picture(640, 104)
    for middle, half, height, arch in ((120, 32, 64, 0), (176, 8, 36, 0), (60, 6, 19, 0),
                                       (400, 38, 56, 16), (466, 10, 72, 0), (500, 5, 24, 0),
                                       (300, 6, 12, 0), (590, 8, 15, 0)):
        paint_stack(picture, middle, half, height, arch)
    paint_lighthouse(picture, 126, 39)
    return picture


def beam() -> Picture:
    return plot(110, 19, lambda x, y: "BEAM" if abs(y - 9) < 1.5 + x * 0.075
                and (x < 70 or y % 2 == 1 and x < 110 - 5 * abs(y - 9)) else "")


def ship() -> Picture:
    """Alone on a long strip, so that it passes now and then."""
    easel = Easel(50, 44)
    for x, tall in ((-11, 24), (0, 33), (11, 26)):
        easel.line((x, 14), (x, 12 - tall), "CLIFF_DARK")
        for top, bottom, half in ((14 - tall, 9 - tall * 0.5, 3.5), (10 - tall * 0.5, 10, 5)):
            for role, inset in (("WALL", 0), ("WALL_DARK", 2)):
                middle = (top + bottom) / 2
                easel.polygon([(x - half + 1 + inset, top), (x + half - 1, top),
                               (x + half - 2, middle), (x + half, bottom),
                               (x - half + inset, bottom), (x - half - 1 + inset, middle)], role)
    easel.line((1, -21), (4, -21), "ROOF")
    easel.line((-16, 14), (-24, 9), "CLIFF_DARK")
    easel.polygon([(-19, 13), (9, 14), (10, 11), (20, 10), (17, 21), (-13, 21)], "CLIFF_DARK")
    for x in (-8, -2, 4, 13, 16):
        easel.line((x, 16 - 3 * (x > 9)), (x, 16 - 3 * (x > 9)), "LAMP")
    easel.line((-16, 21), (23, 21), "FOAM")
    strip = Picture(560, 44)
    strip.paste(easel.picture, 230, 0)
    return strip


def swell(count: int, tall: int, body: str, crest: str) -> Picture:
    """A row of waves that lean to the left, with foam trailing from each crest."""
    size, froth = roughness(384, count, count), roughness(384, 110, tall)

    def role_at(x: int, y: int) -> str:
        share = x * count / 384 % 1
        rise = (share / 0.35) ** 2 if share < 0.35 else ((1 - share) / 0.65) ** 1.6
        depth = y - tall * (1 - rise * (0.75 + 0.25 * size(x)))
        if depth < 0:
            return ""
        if depth < rise * (2.2 + 1.5 * froth(x)) - 0.3:
            return crest
        return "RIPPLE" if depth < 1 or (4 < depth < 5 and froth(x / 2 + 90) > 0.1) else body

    return plot(384, tall + 12, role_at)


def pictures() -> dict[str, Picture | list[Picture]]:
    return {
        "stars": stars(1),
        "moon": moon(),
        "clouds": clouds(600, 76, ((70, 30, 58), (300, 72, 76), (470, 44, 40), (180, 60, 24)), 3),
        "isles": isles(),
        "sea": streaks(340, 36, "SEA_FAR", (("SEA", 120), ("RIPPLE", 50))),
        "glitter": [glitter(pose) for pose in range(6)],
        "ship": ship(),
        "stacks": stacks(),
        "beam": beam(),
        "far_swell": swell(12, 5, "SEA", "RIPPLE"),
        "swell": swell(8, 8, "SEA_NEAR", "FOAM"),
        "near_swell": swell(6, 11, "SEA_DEEP", "FOAM"),
        "deep": streaks(320, 22, "", (("SEA_NEAR", 16), ("SEA", 7))),
    }
