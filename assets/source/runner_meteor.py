"""The meteor that follows the dino, and its impact. It is far away, so it has no outline."""
import math
from random import Random

from runner_air import disc
from runner_rock import billow, stroke
from sheet import Picture

FIRE = ("METEOR_TAIL", "METEOR_FIRE", "METEOR_HEAT")
STONE = ("METEOR_SHADE", "METEOR", "METEOR_LIGHT")
RADII = [3, 5, 7, 9, 11, 13, 17, 24]
FRAMES = 3
HANGING_RADII = RADII[:6]  # one for each land, and one as the finale begins
GLOW_RINGS = (1.85, 2.4)  # in radii, as in meteor.c
HEADING = math.radians(42)  # below the horizontal

# In radii from the stone's centre.
CRATERS = [(-0.3, -0.12, 0.28), (0.18, -0.58, 0.15), (-0.34, 0.5, 0.13), (0.35, 0.2, 0.17)]


def meteor(radius: int, frame: int) -> Picture:
    """It is 6 radii each way, and the stone's centre lies 1.5 radii from the lower right corner."""
    picture = Picture(6 * radius, 6 * radius)
    centre = 4.5 * radius
    for x, y in picture.points():
        dx, dy = (x + 0.5 - centre) / radius, (y + 0.5 - centre) / radius
        behind = -dx * math.cos(HEADING) - dy * math.sin(HEADING)
        aside = dy * math.cos(HEADING) - dx * math.sin(HEADING)
        turn = math.tau * frame / FRAMES
        aside += 0.05 * max(behind, 0) * math.sin(behind * 2.6 - turn)
        tongues = 1 + 0.17 * math.sin(aside * min(radius * 0.9, 11) + 1.3)
        for role, half, length in zip(FIRE, (1.42, 1.27, 1.12), (5.1, 3.7, 2.3)):
            along = behind / (length * tongues)
            in_tail = 0 < along < 1 and abs(aside) < half * (1 - along ** 1.5)
            if in_tail or math.hypot(dx, dy) < half:
                picture.put(x, y, role)
        angle = math.atan2(dy, dx)
        if math.hypot(dx, dy) < 0.93 + 0.05 * math.sin(angle * 5) + 0.03 * math.sin(angle * 9):
            heat = math.hypot(dx + 0.3, dy + 0.27)
            picture.put(x, y, FIRE[0] if heat > 1.2 else STONE[(heat > 0.62) + (heat > 0.98)])
    if radius >= 5:
        billow(picture, [(centre + x * radius, centre + y * radius, size * radius) for x, y, size in
                         CRATERS],
               (STONE[2], "METEOR_CRATER", "METEOR_CRATER"), light=(0.25, 0.25))
    return picture


def fireball() -> Picture:
    """The dome that swells over the horizon."""
    picture = Picture(120, 60)
    for x, y in picture.points():
        dx, dy = x - 59.5, 60 - y
        distance = math.hypot(dx, dy) / 58 + 0.025 * abs(math.sin(math.atan2(dy, dx) * 11))
        for role, reach in zip(FIRE, (1, 0.86, 0.66)):
            if distance < reach:
                picture.put(x, y, role)
    return picture


def cloud() -> Picture:
    """What rises from the impact."""
    picture = Picture(120, 100)
    smoke = ("METEOR_LIGHT", "METEOR_SMOKE", "METEOR_SMOKE_LIGHT")
    random = Random(3)
    for x, y in picture.points():
        across = abs(x - 59.5 + math.sin(y * 0.4)) / (7 + 9 * ((y - 56) / 40) ** 2)
        if y > 26 and across < 1:
            picture.put(x, y, FIRE[(across < 0.7) + (across < 0.3)])
    billow(picture, [(60 + side * aside, 54 - aside ** 2 / 110, 5 - aside / 14)
                     for aside in (22, 16, 10, 3) for side in (-1, 1)], smoke, 1.3)
    for roles, reach, rise, radius in [(smoke, 45, 17, 11), (smoke, 34, 9, 10), (FIRE, 31, -3, 7)]:
        billow(picture, [(60 + side * reach * math.cos(angle), 30 - rise * math.sin(angle),
                          radius + random.uniform(-1, 1.5))
                         for angle in (0, 0.7, 1.08, 1.41) for side in (-1, 1)], roles, 1.15)
    return picture


def streak(length: int) -> Picture:
    """A splinter that burns up far away: a thin line, unlike the round stones that can hit."""
    picture = Picture(length + 1, length + 1)
    for role, start in zip(FIRE, (0, 0.5, 0.85)):
        ends = [(along, along * 0.9) for along in (length * start, length)]
        stroke(picture, ends, (0, 0), role)
    return picture


def sprites() -> dict[str, Picture | list[Picture]]:
    reaches = {round(radius * ring) for radius in HANGING_RADII for ring in GLOW_RINGS}
    return {
        "meteor": [meteor(radius, frame) for radius in RADII for frame in range(FRAMES)],
        "meteor_glow": [disc(2 * reach, FIRE[0]) for reach in sorted(reaches)],
        "meteor_splinter": [streak(14), streak(9)],
        "meteor_fireball": fireball(),
        "meteor_cloud": cloud(),
    }
