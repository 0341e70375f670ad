"""Dragon's fourth realm: snowy peaks and a frozen lake under the northern lights."""
import math
import random

from dragon_air import stars, streaks
from dragon_land import offset, roughness
from dragon_paint import plot
from sheet import Picture


def aurora(width: int, waves: int, seed: int) -> Picture:
    """A curtain of upright rays: bright along its hem, and fading upward."""
    rays, strength = roughness(width, width // 4, seed), roughness(width, 7, seed + 1)

    def role_at(x: int, y: int) -> str:
        turn = 2 * math.pi * (x - x % 2) / width
        hem = 66 + 15 * math.sin(waves * turn + seed) + 6 * math.sin((2 * waves + 1) * turn)
        reach = (30 + 20 * strength(x)) * (1 + 0.3 * rays(x - x % 2))
        height = (hem - y) / reach
        if -2 / reach < height < 0:
            return "AURORA_DIM"
        for role, limit in (("", 0), ("AURORA_LIGHT", 0.13), ("AURORA", 0.38),
                            ("AURORA_DIM", 0.7), ("AURORA_HIGH", 1 if x % 4 < 3 else 0.85)):
            if height < limit:
                return role
        return ""

    return plot(width, 90, role_at)


def far_range() -> Picture:
    broad, fine = roughness(470, 19, 5), roughness(470, 90, 9)
    return plot(470, 64, lambda x, y: "HAZE" if y > 21 + 18 * broad(x) + 2.5 * fine(x) else "")


def paint_peak(picture: Picture, middle: int, height: int) -> None:
    """A ridge zigzags down from the summit, between the lit face and the shaded one."""
    slope, ridge, gully = (roughness(240, knots, middle + knots) for knots in (30, 20, 52))
    for drop in range(height):
        half = drop * 0.8 + drop * drop * 0.22 / height
        rough = min(4, drop * 0.3)
        for dx in range(round(-half + rough * slope(drop)),
                        round(half + rough * slope(drop + 120)) + 1):
            spine = drop * 0.12 + min(8, drop * 0.4) * ridge(drop)
            rib = gully(dx * 0.8 + (drop if dx < spine else -drop) * 0.42 + 1.5 * slope(drop * 2))
            lit = dx < spine and rib > -0.62 or dx >= spine and rib > 0.72 and drop > 14
            snowy = drop < height * (0.48 + 0.24 * rib)
            role = ("SNOW" if lit else "SNOW_DARK") if snowy else "PEAK" if lit else "PEAK_DARK"
            picture.put((middle + dx) % picture.width, picture.height - height + drop, role)


def peaks() -> Picture:
    picture = Picture(600, 104)
    for middle, height in ((130, 104), (410, 88), (205, 68), (500, 62), (40, 58), (325, 48)):
        paint_peak(picture, middle, height)
    return picture


def paint_pine(picture: Picture, middle: int, foot: int, tall: int, roles: tuple[str, str]) -> None:
    """Tiers of boughs in the first role, with the second lying on them."""
    tier = max(4, tall // 6)
    for drop in range(tall):
        half = round(drop * 0.17 + drop % tier * (0.3 + 0.45 * drop / tall))
        for dx in range(-half, half + 1):
            covered = dx < half * 0.3 and drop % tier < tier - 1.5 - dx % 3 / 2 and (
                dx < 2 - half or 0 < drop % tier < tier * 0.55)
            picture.put((middle + dx) % picture.width, foot - tall + drop, roles[covered])


def forest() -> Picture:
    picture = Picture(500, 40)
    chance = random.Random(3)
    hill = roughness(500, 12, 7)
    for x in range(0, 500, 6):
        paint_pine(picture, x + chance.randint(-2, 2), 40,
                   round(21 + 8 * hill(x) + chance.uniform(-4, 7)), ("FOREST", "FOREST"))
    for x, y in picture.points():
        if y > 36.5 + 2 * hill(x * 4):
            picture.put(x, y, "SNOW_DARK")
    return picture


def drifts() -> Picture:
    picture = Picture(660, 58)
    for middle, tall in ((60, 46), (82, 32), (270, 28), (420, 36), (446, 52), (470, 26), (590, 34)):
        paint_pine(picture, middle, 52, tall, ("PINE", "DRIFT_LIGHT"))
    for role, level, count in (("DRIFT", 45, 9), ("DRIFT_DARK", 52, 7)):
        for x, y in picture.points():
            hump = min((offset(x, (index + 0.3 * math.sin(index * 5)) * 660 / count, 660) / 17) ** 2
                       for index in range(count))
            top = round(level + min(hump, 5))
            if y >= top:
                picture.put(x, y, "DRIFT_LIGHT" if y == top and role == "DRIFT" else role)
    return picture


def pictures() -> dict[str, Picture | list[Picture]]:
    return {
        "stars": stars(3),
        "high_aurora": aurora(520, 2, 4),
        "low_aurora": aurora(440, 1, 9),
        "range": far_range(),
        "peaks": peaks(),
        "forest": forest(),
        "lake": streaks(380, 24, "ICE", (("ICE_LIGHT", 50), ("ICE_GLOW", 26))),
        "drifts": drifts(),
        "snow": streaks(300, 22, "", (("DRIFT", 14), ("PEAK_DARK", 12))),
    }
