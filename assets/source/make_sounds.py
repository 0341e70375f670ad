"""Writes sounds/FILE.ogg for each line of sounds/sounds.def."""
import re
import subprocess
from pathlib import Path

import numpy as np

from journey_music import journey_music
from music import dragon_music, runner_music
from synth import (RATE_HZ, REED, SQUARE, THIN, Wave, after, at_peak, echoed, looped, noise, run,
                   together, tone, triangle)
from voices import SINE, drum

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
QUALITY = {"TUNE": 2, "LAYER": 2, "EFFECT": 6, "PROMPT": 10}  # on Vorbis's scale

Recipes = dict[str, tuple[float, Wave]]  # the peak, as a share of full scale, and the sound


def runner() -> Recipes:
    """The cues must be told apart by ear alone, from each other and from the dino's own sounds.
    So they are the loudest, and differ at once in register, timbre and direction."""
    return {
        "jump": (0.3, tone(REED, "D4 B4 D5", 0.11, decay=2.5)),
        "air_jump": (0.3, together(tone(REED, "G4 D5 G5", 0.12, decay=2.5),
                                   0.6 * after(0.05, tone(triangle, "B5 D6", 0.11, decay=3)))),
        "land": (0.16, together(tone(triangle, "E3 G2", 0.06, 3), 0.5 * noise([2500, 900], 0.06))),
        "milestone": (0.26, echoed(run(SQUARE, "G5 B5 D6", 0.055, 0.2), 0.11)),
        "crash": (0.5, together(noise([5000, 900, 300], 0.4), tone(triangle, "A3 A2 D2", 0.22),
                                0.45 * after(0.05, tone(REED, "G4 D4 G2", 0.36)))),
        "new_best": (0.34, together(echoed(run(SQUARE, "G4 B4 D5 G5 D5 G5 B5", 0.075, 0.55), 0.15),
                                    0.7 * run(triangle, "G3 D4 G4", 0.225, 0.55))),
        "cue_jump": (0.45, tone(triangle, "C6 G6 C7", 0.08, decay=0.3, attack=0.001)),
        "cue_duck": (0.36, tone(SQUARE, "A4 D4 A3", 0.1, decay=0.3, attack=0.001)),
        "cue_release": (0.36, together(*(after(start, tone(REED, "E5", 0.028, 0.5, attack=0.001))
                                         for start in (0, 0.05)))),
        "runner_music": (0.26, runner_music()),
    }


def journey() -> Recipes:
    """These come thick and fast, so each stays well below the cues, and none is a short slide or a
    double tick as they are. The eggs climb the scale that every land's tune holds."""
    eggs = {f"egg_{number}": (0.12, together(tone(SINE, note, 0.16, decay=4),
                                             0.4 * tone(SQUARE, note, 0.05, decay=4)))
            for number, note in enumerate("G4 A4 B4 D5 E5 G5 A5 B5".split(), 1)}
    rattle = [after(0.045 * count, noise([2600], 0.035)) for count in range(7)]
    shards = [after(0.03 * count, 0.5 * tone(triangle, note, 0.14, decay=5))
              for count, note in enumerate("B6 E6 A6 D6 G6 B5".split())]
    return eggs | {
        "spring": (0.125, tone(REED, "G2 D3 G3 B3", 0.32, decay=2, vibrato=5, vibrato_hz=22)),
        "warning": (0.17, together(*rattle, 0.4 * tone(THIN, "E3", 0.32, 0.5, attack=0.04,
                                                       vibrato=1.5, vibrato_hz=22))),
        "impact": (0.2, together(noise([3000, 600, 250], 0.3), 0.7 * drum("kick", 0))),
        "new_land": (0.11, echoed(run(triangle, "G5 A5 B5 D6 E6 D6", 0.06, 0.25), 0.12)),
        "finale": (0.14, together(noise([200, 900, 300], 1.1, decay=2, attack=0.15),
                                  0.3 * tone(REED, "E2 B1", 1.1, attack=0.1))),
        "arrival": (0.135, together(echoed(run(SQUARE, "D5 G5 B5 D6 G6", 0.07, 0.45), 0.14),
                                    0.7 * run(triangle, "G3 D4", 0.14, 0.6))),
        "full_line": (0.13, together(*(after(0.08 + 0.04 * count, tone(SINE, note, 0.3, decay=4))
                                       for count, note in enumerate(["D5", "G5", "B5", "G6"])))),
        "close_shave": (0.14, noise([2500, 12000, 5000], 0.18, decay=2, attack=0.05)),
        "multiplier_up": (0.13, run(REED, "G4 D5 G5 D5 G5", 0.045, 0.18)),
        "multiplier_down": (0.09, run(triangle, "E5 D5 B4", 0.08, 0.16)),
        "power_up": (0.13, echoed(run(THIN, "G4 B4 D5 A4 D5 E5 B4 E5 G5", 0.035, 0.18), 0.07)),
        "power_out": (0.11, run(THIN, "G5 D5 E5 B4 D5 G4", 0.055, 0.14)),
        "shield_break": (0.22, together(noise([12000, 3000], 0.22), *shards,
                                        0.6 * drum("low", 0))),
    }


def dragon() -> Recipes:
    flap = together(noise([500, 1400, 350], 0.34, decay=3, attack=0.11),
                    0.25 * after(0.06, tone(triangle, "G2 C2", 0.18, attack=0.04)))
    growl = tone(THIN, "A2 E3 D3 B2 D2", 0.75, decay=1.2, attack=0.05, vibrato=2.5, vibrato_hz=31)
    laughs = [after(0.125 * count, 0.88 ** count * tone(REED, slide, 0.1, 1.5, attack=0.012))
              for count, slide in enumerate(["F5 D5", "E5 C#5", "D5 B4", "C5 A4", "Bb4 E4"])]
    alarm = together(run(REED, "D3 Eb3 D3 Eb3 D3", 0.2, 0.7),
                     0.6 * run(SQUARE, "Ab3 A3 Ab3 A3 A3", 0.2, 0.7))
    return {
        "dragon_wings": (0.13, looped(together(flap, 0.8 * after(0.54, flap)), 1.08)),
        "dragon_roar": (0.42, together(growl, 0.6 * noise([900, 2600, 500], 0.75, 2, 0.06))),
        "dragon_cast": (0.26, together(noise([1800, 6000, 1500], 0.2, decay=3, attack=0.015),
                                       0.5 * tone(REED, "A5 A4 D4", 0.14, decay=3))),
        "dragon_explosion": (0.42, together(noise([6000, 1100, 450, 200], 0.5),
                                            0.7 * tone(triangle, "D3 D2 F1", 0.3, decay=3))),
        "dragon_laugh": (0.28, together(*laughs)),
        "dragon_hit": (0.26, together(tone(SQUARE, "A4 A3", 0.07, 3), noise([7000, 3000], 0.05))),
        "dragon_hurt": (0.42, together(tone(REED, "D5 F5 A4 D3", 0.38, vibrato=2, vibrato_hz=24),
                                       0.7 * noise([4000, 700], 0.2))),
        "dragon_boss": (0.42, together(alarm, 0.5 * noise([300, 600, 200], 1.5, 2, attack=0.3))),
        "dragon_wave": (0.32, together(echoed(run(REED, "A4 D5 F5 A5", 0.09, 0.4), 0.135),
                                       0.6 * run(triangle, "A3 D4", 0.27, 0.4))),
        "dragon_music": (0.26, dragon_music()),
    }


def balls() -> Recipes:
    return {
        "pong_paddle": (0.3, together(tone(SQUARE, "C5", 0.08, 3), 0.4 * noise([6000], 0.015))),
        "pong_wall": (0.22, tone(SQUARE, "G3", 0.06, decay=3)),
        "pong_point": (0.26, run(SQUARE, "E5 G5 C6", 0.06, 0.2)),
        "pong_miss": (0.3, run(REED, "G4 Eb4 C4", 0.08, 0.24)),
        "pong_win": (0.34, together(echoed(run(SQUARE, "C5 E5 G5 F5 A5 B5 C6", 0.09, 0.6), 0.18),
                                    0.7 * run(triangle, "C3 F3 C4", 0.27, 0.6))),
        "bounce_wall": (0.3, tone(triangle, "C4 G4 A4", 0.1, decay=3.5)),
        "bounce_corner": (0.3, echoed(run(triangle, "C5 E5 G5 C6 E6 G6", 0.045, 0.3), 0.135, 0.35)),
    }


def menus() -> Recipes:
    return {
        "menu_move": (0.16, tone(triangle, "A5", 0.04, decay=3)),
        "menu_pick": (0.18, run(SQUARE, "D5 A5", 0.045, 0.11)),
        "menu_back": (0.16, run(SQUARE, "D5 G4", 0.045, 0.1)),
        "countdown": (0.24, tone(SQUARE, "D5", 0.13, decay=2)),
        "goal": (0.15, echoed(run(REED, "D5 G5 A5 B5 D6", 0.07, 0.3), 0.14)),
    }


def save(name: str, wave: Wave, quality: int) -> None:
    """Scaled by a power of two, since a peak such as 0.5 * 32767 lies halfway between two samples
    and is rounded either way by different processors. With -R sox adds nothing random."""
    assert np.abs(wave).max() < 1, f"{name} clips"
    subprocess.run(["sox", "-R", "-t", "s16", "-r", str(RATE_HZ), "-c", "1", "-", "-C",
                    str(quality), "--comment", "", SOUNDS / f"{name}.ogg"],
                   input=np.rint(wave * 32768).astype(np.int16).tobytes(), check=True)


def main() -> None:
    recipes = runner() | journey() | dragon() | balls() | menus()
    waves = {name: at_peak(wave, peak) for name, (peak, wave) in recipes.items()} | journey_music()
    listed = re.findall(r"^SOUND\(\w+, (\w+), (\w+)\)", (SOUNDS / "sounds.def").read_text(), re.M)
    for name, kind in listed:
        save(name, waves[name], QUALITY[kind])


if __name__ == "__main__":
    main()
