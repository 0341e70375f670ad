"""Writes examples/skins/garden. Its pictures hold colours, as RRGGBB or RRGGBBAA, and no roles."""
import re
import wave

import numpy as np
from PIL import Image

import garden_air
import garden_figures
import garden_land
from sheet import ASSETS, Picture
from synth import (RATE_HZ, REED, THIN, Wave, after, at_peak, echoed, noise, run, together, tone,
                   triangle)

SKIN = ASSETS.parent / "examples" / "skins" / "garden"


def save(name: str, picture: Picture, zoom: int = 1) -> None:
    pixels = b"".join(bytes.fromhex(f"{ink:f<8}") if ink else bytes(4)
                      for row in picture.rows for ink in row)
    image = Image.frombytes("RGBA", (picture.width, picture.height), pixels)
    size = (picture.width * zoom, picture.height * zoom)
    image.resize(size, Image.Resampling.NEAREST).save(SKIN / "runner" / f"{name}.png")


def through_the_day(ink: str) -> list[str]:
    """As the game tints scenery, so that plain ground matches the pictures that lie on it."""
    line = re.search(r"DESERT, +SCENERY.*", (ASSETS / "palettes" / "tints.def").read_text())
    assert line
    ends = [bytes.fromhex(rgb) for rgb in re.findall(r"0x(\w{6})", line[0])]
    return [bytes((low * (255 - level) + high * level) // 255
                  for level, low, high in zip(bytes.fromhex(ink), black, white)).hex()
            for black, white in zip(ends[:3], ends[3:])]


def save_chart(name: str, rows: list[list[str]]) -> None:
    chart = Picture(3, len(rows))
    chart.rows = rows
    save(name, chart, zoom=16)


def bell(note: str, seconds: float) -> Wave:
    return tone(lambda harmonic: {1: 1, 3: 0.3, 5: 0.1}.get(harmonic, 0), note, seconds, decay=5)


def sounds() -> dict[str, tuple[float, Wave]]:
    """The three cues stay built in, since players learn them by ear."""
    miaow = together(tone(THIN, "E5 B5 A5 F5 B4", 0.5, 1, attack=0.04, vibrato=0.5, vibrato_hz=11),
                     tone(triangle, "E5 B5 A5 F5 B4", 0.5, 0.6, attack=0.02))
    return {
        "jump": (0.28, tone(REED, "A4 C5 G5 A5", 0.13, 1.6, 0.008, vibrato=4, vibrato_hz=34)),
        "air_jump": (0.28, tone(REED, "D5 F5 C6 D6", 0.13, 1.6, 0.008, vibrato=4, vibrato_hz=34)),
        "land": (0.14, together(noise([5200, 2400], 0.07), 0.35 * bell("E7", 0.09))),
        "milestone": (0.26, together(*(after(0.07 * count, bell(note, 0.35))
                                       for count, note in enumerate(["E6", "G6", "C7"])))),
        "crash": (0.46, together(1.4 * noise([3000, 600], 0.14), after(0.05, miaow))),
        "new_best": (0.32, together(echoed(run(triangle, "C5 E5 G5 A5 G5 C6", 0.085, 0.5), 0.17),
                                    0.5 * after(0.43, bell("C7", 0.6)))),
    }


def main() -> None:
    for folder in ("runner", "sounds"):
        (SKIN / folder).mkdir(parents=True, exist_ok=True)
    pictures = garden_figures.pictures() | garden_land.pictures() | garden_air.pictures()
    for name, art in pictures.items():
        if isinstance(art, Picture):
            save(name, art)
        else:
            for number, frame in enumerate(art, 1):
                save(f"{name}_{number}", frame)
    save_chart("sky_colours", [list(row) for row in garden_air.SKY])
    ground = [garden_land.LAWN, garden_land.LAWN_SHADOW, *garden_land.SOIL]
    save_chart("ground_colours", [through_the_day(ink) for ink in ground])
    for name, (peak, sound) in sounds().items():
        with wave.open(str(SKIN / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
            file.writeframes(np.rint(at_peak(sound, peak * 32767)).astype(np.int16).tobytes())


if __name__ == "__main__":
    main()
