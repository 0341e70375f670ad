"""The volcanic backdrop, as strips that each repeat without a seam."""
import math
import random
from typing import Callable

from dragon_paint import Easel, plot
from sheet import Picture


def roughness(width: int, knots: int, seed: int) -> Callable[[float], float]:
    """A jagged line from -1 to 1 that repeats every `width` pixels."""
    chance = random.Random(seed)
    heights = [chance.uniform(-1, 1) for _ in range(knots)]

    def at(x: float) -> float:
        index, share = divmod(x * knots / width, 1)
        return heights[int(index) % knots] * (1 - share) + heights[int(index + 1) % knots] * share

    return at


def offset(x: float, middle: float, width: int) -> float:
    """From `middle` to x, the shorter way round a strip."""
    return (x - middle + width / 2) % width - width / 2


def sun() -> Picture:
    """Low and swollen, and cut by bars of haze."""
    def role_at(x: int, y: int) -> str:
        distance = math.hypot(x - 35.5, y - 35.5)
        if distance > 36 or y in (41, 49, 50, 57, 58, 64, 65, 66):
            return ""
        return "SUN_LIGHT" if math.hypot(x - 35.5, y - 44) < 36 else "SUN"

    return plot(72, 72, role_at)


def smoke_ceiling() -> Picture:
    """Billows that hang from the top of the sky, lit from below."""
    picture = Picture(480, 46)
    chance = random.Random(4)
    for level, body, rim, count in ((22, "SMOKE_LIGHT", "SMOKE_GLOW", 19),
                                    (11, "SMOKE", "SMOKE_LIGHT", 15), (-3, "SKY_0", "SMOKE", 13)):
        puffs = [((index + chance.uniform(-0.3, 0.3)) * 480 / count, level + chance.uniform(-7, 6),
                  chance.uniform(11, 17)) for index in range(count)]
        for middle, top, radius in sorted(puffs, key=lambda puff: -puff[1]):
            for x in range(480):
                across = offset(x, middle, 480) / (radius * 2)
                if abs(across) < 1:
                    depth = math.sqrt(1 - across * across)
                    bottom = round(top + radius * depth)
                    for y in range(bottom):
                        picture.put(x, y, rim if y >= bottom - 3 * depth ** 3 else body)
    picture.rows[0] = ["SKY_0"] * 480
    return picture


def high_smoke() -> Picture:
    """The dim undersides of further billows, for windows that show above the field."""
    easel = Easel(360, 22)
    for x, y in ((-150, -2), (-112, 3), (-78, -3), (20, 2), (58, -2), (140, 1)):
        easel.tube([(x - 24, y - 5, 0.5), (x - 12, y + 5, 2.2), (x + 12, y + 5, 2.2),
                    (x + 24, y - 5, 0.5)], ["SMOKE"])
    return easel.picture


def cloud_bars() -> Picture:
    easel = Easel(560, 26)
    for x, y, length in ((-200, -6, 52), (-168, -2, 40), (10, 8, 64), (-22, 4, 30), (190, -3, 38)):
        for drop, role in ((1, "SMOKE_GLOW"), (0, "SMOKE_LIGHT")):
            easel.tube([(x - length, y + drop + 2, 0.6), (x - length / 3, y + drop, 4),
                        (x + length / 3, y + drop + 1, 3), (x + length, y + drop + 2, 0.6)], [role])
    return easel.picture


def far_ridge() -> Picture:
    broad, fine = roughness(440, 13, 8), roughness(440, 70, 2)
    return plot(440, 36, lambda x, y: "HAZE" if y > 17 + 14 * broad(x) + 2.5 * fine(x) else "")


def paint_volcano(picture: Picture, middle: int, height: int, seed: int) -> None:
    """A cone with gullies that fan out from its crater, and lava in some of them."""
    top = picture.height - height
    slope, gully, wander = (roughness(200, knots, seed + knots) for knots in (40, 26, 30))
    crater = height / 9
    for y in range(top, picture.height):
        drop = y - top
        half = crater + drop * 0.62 + drop * drop * 0.75 / height
        for dx in range(round(-half + 1.5 * slope(y)), round(half + 1.5 * slope(y + 99))):
            across = dx / half
            if drop < 2 * (1 - across * across) + slope(dx * 3):
                continue
            light = gully(across * 42 + 2.2 * wander(y * 1.5)) - across * 0.9 - drop / height
            role = "PEAK_LIGHT" if light > -0.25 else "PEAK"
            if drop < 4.5 + 2 * slope(dx * 4):
                role = "LAVA_LIGHT" if drop < 3.5 else "LAVA"
            for stream, reach in ((-0.4, 0.5), (0.08, 0.9), (0.5, 0.36)):
                left = 1 - drop / (reach * height)
                course = stream * half + 3 * wander(y + stream * 90) * min(1, drop / 12)
                if left > 0 and drop > 3 and abs(dx - course) < 0.55 + left:
                    role = "LAVA" if left > 0.55 else "LAVA_DARK"
            picture.put((middle + dx) % picture.width, y, role)


VOLCANOES = ((110, 84), (250, 42), (420, 66), (530, 34))  # x and height


def volcanoes() -> Picture:
    picture = Picture(600, 84)
    for middle, height in sorted(VOLCANOES, key=lambda volcano: volcano[1]):
        paint_volcano(picture, middle, height, middle)
    return picture


def plume(beat: float) -> Picture:
    """Smoke that rises from a crater and leans with the wind. Each puff grows into the next."""
    easel = Easel(92, 76)
    smoke = ("PEAK", "SMOKE_LIGHT", "SMOKE_LIGHT", "SMOKE_LIGHT")
    for index in range(9):
        rise = (index + beat) / 9
        radius = (4 + 11 * rise) * min(1, (1 - rise) * 4)
        x, y = 26 - 46 * rise * rise + 4 * math.sin(rise * 15) * rise, 36 - 62 * rise
        glow = "LAVA_DARK" if rise < 0.25 else "SMOKE_GLOW" if rise < 0.7 else "PEAK"
        for dx, dy, size in ((0.6, 0.1, 0.62), (-0.6, 0.3, 0.55), (0, -0.2, 0.85)):
            easel.ball(x + dx * radius, y + dy * radius, radius * size, (glow, *smoke))
    return easel.picture


def spires(width: int, height: int, count: int, seed: int, roles: tuple[str, str, str]) -> Picture:
    """Teeth of rock on a solid foot, in a body colour, a lit face and a glowing edge."""
    picture = Picture(width, height)
    chance = random.Random(seed)
    jag = roughness(120, 36, seed)
    teeth = [((index + chance.uniform(-0.5, 0.5)) * width / count,
              height * (0.3 + 0.7 * math.pow(chance.random(), 2.4)), chance.uniform(0.45, 1.1))
             for index in range(count)]
    for middle, tall, spread in sorted(teeth, key=lambda tooth: -tooth[1]):
        for drop in range(round(tall)):
            half = 1 + drop * spread * (1 + 12 / tall) * 0.7
            left = round(middle - half + 1.6 * jag(drop + middle))
            ridge = middle - half * 0.2 + 2.5 * jag(drop + middle + 40)
            for x in range(left, round(middle + half + 1.6 * jag(drop + middle + 80)) + 1):
                shade = 2 if x == left and drop < tall * 0.8 else 1 if x < ridge else 0
                picture.put(x % width, height - round(tall) + drop, roles[shade])
    return picture


def crags() -> Picture:
    picture = spires(520, 44, 40, 11, ("CRAG", "CRAG_LIGHT", "CRAG_GLOW"))
    shore = roughness(520, 60, 5)
    for x, y in picture.points():
        if y > 41.4 + 1.6 * shore(x):
            picture.put(x, y, "CRAG_GLOW")
        elif y > 36 + 2 * shore(x + 200):
            picture.put(x, y, "CRAG")
    return picture


def lava() -> Picture:
    """A river with bright currents and dark rafts, which are longer the nearer they are."""
    picture = Picture(360, 18, "LAVA")
    chance = random.Random(6)
    for role, count in (("LAVA_DARK", 34), ("LAVA_LIGHT", 30)):
        for _ in range(count):
            left, y = chance.randrange(360), chance.randrange(1, 18)
            length = chance.randint(5, 14) + y
            for step in range(length):
                picture.put((left + step) % 360, y, role)
                if y > 5 and length / 4 < step < length * 3 / 4:
                    picture.put((left + step) % 360, y + 1, role)
    picture.rows[0] = ["LAVA_LIGHT"] * 360
    return picture


def rocks() -> Picture:
    picture = spires(640, 28, 26, 3, ("ROCK", "ROCK_LIGHT", "ROCK_RIM"))
    bank = roughness(640, 70, 9)
    for x, y in picture.points():
        top = round(21 + 2.5 * bank(x))
        if y > top or (y == top and not picture.get(x, y)):
            picture.put(x, y, "ROCK" if y > top else "ROCK_RIM")
    return picture


def veins() -> Picture:
    """Cracks that glow in the ground, for windows that show below the field."""
    easel = Easel(320, 26)
    chance = random.Random(2)
    for start in (-150, -60, 55):
        x, y = float(start), chance.uniform(-6, 6)
        for step in range(8):
            end = x + chance.uniform(5, 11), max(-9, min(9, y + chance.uniform(-5, 5)))
            easel.line((x, y + 1), (end[0], end[1] + 1), "ROCK_LIGHT")
            easel.line((x, y), end, "ROCK_RIM" if 1 < step < 6 else "CRAG_LIGHT")
            x, y = end
    return easel.picture
