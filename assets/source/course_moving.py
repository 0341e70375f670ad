"""What rolls, falls or erupts. Whatever turns is alike after half a turn, which saves frames."""
import math
from typing import Callable

from course_paint import Sprites, legend, lit, noise, paint
from runner_dino import LINE
from runner_rim import rimmed
from sheet import Picture

TURN_FRAMES, JET_FRAMES = 6, 4

ICICLE = """
    ..........
    .dggglggl.
    .dgglgggl.
    .dglggglg.
    .ddggglgl.
    .dkgglggl.
    .ddglgggl.
    .ddggggll.
    .kdggggl..
    ..dgglgl..
    ..dglggl..
    ..dkgggl..
    ..ddggll..
    ..kdggl...
    ...dggl...
    ...dgll...
    ...dggl...
    ...kdgl...
    ...dgl....
    ....gl....
    ....gl....
    ....gl....
    ....l.....
    ..........
    """
VENT = """
    ........................
    ......RR#oOOOOo#RR......
    ....RRLL##pppp##LLRR....
    ..RRLCCCLL####LLCCLLRR..
    .RLCSCpCCCLpLLCCSpCCLLR.
    .SSSKSSpSSSSpSSKSSSSSCC.
    ........................
    """
RUBBLE = """
    ......................
    ....l..........l......
    ...dgl........dgl..l..
    .l.ddgl......dggl.dgl.
    .dgkddgl....kddgg.ddg.
    ......................
    """


def turning(land: str, size: int, letter_at: Callable[[float, float, float], str]) -> list[Picture]:
    """A ball that rolls to the left. `letter_at` takes a point that turns with it, and the light
    there, which does not."""
    def frame(angle: float) -> Picture:
        def letter(x: int, y: int) -> str:
            dx, dy = x + 0.5 - size / 2, y + 0.5 - size / 2
            if math.hypot(dx, dy) > size / 2 - 0.7:
                return "."
            return letter_at(dx * math.cos(angle) - dy * math.sin(angle),
                             dx * math.sin(angle) + dy * math.cos(angle),
                             lit(dx / (size / 2 - 1), dy / (size / 2 - 1)))
        return rimmed(paint(land, size, size, letter).outlined(LINE))
    return [frame(math.pi * step / TURN_FRAMES) for step in range(TURN_FRAMES)]


def tumbleweed(u: float, v: float, light: float) -> str:
    """Twigs that wind out from a dark heart, and stick out at the rim."""
    out, angle = math.hypot(u, v), math.atan2(v, u) / math.tau
    twig = (angle * 6 + out / 3.1) % 1 < 0.2 + 1 / (out + 2)
    crossing = (angle * 4 - out / 2.6) % 1 < 0.2
    if twig:
        return "l" if light > 0.55 else "g"
    if out > 7:
        return "g" if crossing else "."
    return "g" if out > 6.1 else "d" if crossing or light > 0.85 else "k"


def burr(u: float, v: float, light: float) -> str:
    """A ball with eight thorns."""
    out, thorn = math.hypot(u, v), abs(math.atan2(v, u) / math.tau * 8 % 1 - 0.5)
    if out > 5.9:
        return "." if out > 9.6 - thorn * 12 else "l" if light > 0.35 else "g"
    if math.hypot(abs(u) - 3, v) < 1.3 or math.hypot(u, abs(v) - 3.6) < 0.9:
        return "k" if light < 0.8 else "d"
    return "kddggggl"[int(light * 8)]


def boulder(radius: float, crack: str) -> Callable[[float, float, float], str]:
    half = [(0.2, 0.25), (0.85, -0.1), (0.45, -0.75), (-0.25, 0.85)]
    sites = half + [(-x, -y) for x, y in half]

    def letter(u: float, v: float, light: float) -> str:
        out = math.hypot(u, v) + 0.45 + 0.45 * math.cos(math.atan2(v, u) * 6)
        u, v = u + math.sin(v * 0.8) * 1.1, v + math.sin(u * 0.7) * 1.1
        (near, site), (second, _), *_ = sorted(
            (math.hypot(u - x * radius, v - y * radius), i % 4) for i, (x, y) in enumerate(sites))
        cracked = second - near < 0.9 and math.hypot(u, v) > 3.5
        light = min(max(light + (site - 1.5) * 0.07, 0), 0.999)
        if out > radius + 0.5 - 0.6 * cracked:
            return "."
        if out > radius - 0.8:
            return "R" if light > 0.12 else "L"
        return crack if cracked else "SSSCCCLL"[int(light * 8)]
    return letter


def meteorite(u: float, v: float, light: float) -> str:
    """A pitted lump with a glowing rim."""
    out = math.hypot(u, v) + 0.4 * math.cos(math.atan2(v, u) * 4)
    glow = 6.5 + 0.9 * math.sin(math.atan2(v, u) * 6) + (light - 0.6) * 1.6
    if out > min(glow, 7.2):
        hot = "O" if light < 0.3 else "o"
        return "." if out > 8.2 else hot if out > min(glow + 0.8, 7.2) else "p"
    pit = min(math.hypot(u - x * side, v - y * side) - size for side in (1, -1)
              for x, y, size in ((3, 1.5, 1.7), (-1.5, 4, 1)))
    return "p" if pit < -0.9 else "K" if pit < 0.2 else "SSSCCCLL"[int(light * 8)]


def jet(land: str, frame: int) -> Picture:
    """A fountain that fans out into tongues of spray. Its streaks run upward."""
    def letter(x: int, y: int) -> str:
        across, flow = abs(x - 10.5), y + frame * 4
        tongue = (x + 1 + frame) % 4
        crest = 1 + (across / 4.2)**2 + (0, 1, 3, 1)[tongue]
        half = 3.7 + 7 * math.exp(-max(y - 7, 0) / 6) + (flow + (x > 10) * 4) % 8 / 6
        if y < min(crest, 3 if across < 4 else crest) or across > min(half, 9.6):
            return "."
        if y < crest + 2 + noise(x, frame) * 2:
            return "O"
        ray = round((x - 10.5) / half * 4)
        streak = noise(ray, (flow + ray * 5) % 16 // 6)
        if across > half - 1.6:
            return "p" if x < 11 or streak < 0.4 else "o"
        return "O" if streak > 0.62 else "o" if streak > 0.15 else "p"
    return rimmed(paint(land, 22, 40, letter).outlined(LINE))


def drop(land: str, size: int) -> Picture:
    def letter(x: int, y: int) -> str:
        dx, dy = x - (size - 1) / 2, y - (size - 1) / 2
        return "." if math.hypot(dx, dy) > size / 2 - 0.9 else "O" if dx >= dy else "o"
    return paint(land, size, size, letter).outlined(legend(land)["p"])


def sprites(land: str) -> Sprites:
    letters = legend(land)
    return {
        "tumbleweed": turning(land, 18, tumbleweed if land == "DESERT" else burr),
        "boulder": turning(land, 24, boulder(11.2, "p" if land == "VOLCANO" else "K")),
        "icicle": [rimmed(Picture.parse(ICICLE, letters).outlined(LINE))],
        "rubble": rimmed(Picture.parse(RUBBLE, letters).outlined(LINE)),
        "vent": rimmed(Picture.parse(VENT, letters).outlined(LINE)),
        "geyser": [jet(land, frame) for frame in range(JET_FRAMES)],
        "drop": [drop(land, size) for size in (6, 5, 3)],
    }


MARK = """
    .........
    .OOOOOOO.
    ..ooOoo..
    ...ooo...
    ....o....
    .........
    """
WARNING = """
    .............
    ......O......
    .....OOO.....
    .....O#O.....
    ....oO#Oo....
    ....oo#oo....
    ...ooo#ooo...
    ...ooooooo...
    ..oooo#oooo..
    .ooooooooooo.
    .............
    """
CRATER = """
    ..............................
    ...RL....................LR...
    ..RLCSp................pSCLR..
    .RLCSSKpoo..........oopKSSCLR.
    .LCSCSSKKppoooOOoooppKKSSCSCL.
    ...SSKSSSSKKKppppKKKSSSSKSS...
    ..............................
    """


def flame(size: int) -> Picture:
    """A ball of the trail. The smaller ones lie farther back, and are cooler."""
    def letter(x: int, y: int) -> str:
        dx, dy = x - (size - 1) / 2, y - (size - 1) / 2
        out = math.hypot(dx, dy) / (size / 2) + noise(x // 2, y // 2, size) * 0.2
        return "." if out > 1.1 else "Oop"[min(int(out * 1.7 + (20 - size) / 11), 2)]
    return paint("VOLCANO", size, size, letter)


def meteorite_sprites() -> Sprites:
    """It comes from the sky, so it looks the same in every land."""
    letters = legend("VOLCANO")
    return {"meteorite": turning("VOLCANO", 18, meteorite),
            "meteorite_trail": [flame(size) for size in (22, 18, 15, 12, 9, 6, 4)],
            "landing_mark": rimmed(Picture.parse(MARK, letters).outlined(LINE)),
            "meteorite_crater": rimmed(Picture.parse(CRATER, letters).outlined(LINE)),
            "warning": rimmed(Picture.parse(WARNING, letters).outlined(LINE))}
