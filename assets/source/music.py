"""The two tunes, of eight bars each.

A part has one word a step: a note, a dash that holds it, or a dot for a rest. Bars end at `|`.
"""
import re
from typing import Callable

from synth import REED, SQUARE, THIN, Wave, after, echoed, looped, noise, together, tone, triangle

Voice = Callable[[str, float], Wave]  # plays a word for so many seconds
BARS = 8


def part(voice: Voice, score: str, bar_seconds: float) -> Wave:
    """A score of fewer than eight bars repeats. Each bar is divided evenly among its words."""
    bars = score.split("|")
    waves = []
    for number, bar in enumerate(bars * (BARS // len(bars))):
        step = bar_seconds / len(bar.split())
        start = number * bar_seconds
        for word, holds in re.findall(r"(\S+)((?: +-)*)", bar):
            seconds = step * (1 + holds.count("-"))
            if word != ".":
                waves.append(after(start, voice(word, seconds)))
            start += seconds
    return together(*waves)


def bass(note: str, seconds: float) -> Wave:
    return together(tone(triangle, note, seconds * 0.9, decay=1, attack=0.004),
                    0.2 * tone(SQUARE, note, seconds * 0.6, decay=4))


def pluck(note: str, seconds: float) -> Wave:
    return tone(THIN, note, seconds, decay=3)


def drum(name: str, _seconds: float) -> Wave:
    if name == "kick":
        return tone(triangle, "D3 D2 G1", 0.11, decay=3)
    if name == "snare":
        return together(0.5 * noise([6000, 3500], 0.1), 0.3 * tone(triangle, "G3 D3", 0.06))
    return 0.18 * noise([15000], 0.035)


def runner_music() -> Wave:
    """A trot in G major at 140 beats a minute: G, Em, C, D, then G, Bm, C and D, G."""
    bar = 4 * 60 / 140

    def whistle(note: str, seconds: float) -> Wave:
        return tone(SQUARE, note, seconds * 0.92, decay=1.3, attack=0.008, vibrato=0.18)

    tune = """B4 -  D5 G5 -  D5 B4 D5 | E5 -  -  B4 -  -  G4 A4 |
              G4 -  C5 E5 -  C5 G4 E5 | D5 -  -  A4 -  -  .  A4 |
              B4 -  D5 G5 -  D5 G5 A5 | B5 -  -  F#5 - D5 F#5 - |
              G5 E5 C5 E5 F#5 D5 A4 F#5 | G5 -  -  -  .  D4 G4 A4"""
    chords = """. B3 . D4 . B3 . D4 | . B3 . E4 . B3 . E4 | . C4 . E4 . C4 . E4 |
                . A3 . F#4 . A3 . F#4 | . B3 . D4 . B3 . D4 | . B3 . F#4 . B3 . D4 |
                . C4 . E4 . D4 . F#4 | . B3 . D4 . B3 . ."""
    low = """G2 - . G2 D3 - G2 F#2 | E2 - . E2 B2 - E2 G2 | C3 - . C3 G2 - C3 C#3 |
             D3 - . D3 A2 - D2 F#2 | G2 - . G2 D3 - G2 A2 | B2 - . B2 F#2 - B2 D3 |
             C3 - G2 C3 D3 - A2 D3 | G2 - . G2 D2 - E2 F#2"""
    beat = "kick hat snare hat kick hat snare hat | kick hat snare hat kick kick snare hat"
    return looped(together(0.5 * echoed(part(whistle, tune, bar), bar * 3 / 16),
                           0.45 * part(pluck, chords, bar),
                           0.7 * part(bass, low, bar),
                           0.55 * part(drum, beat, bar)), BARS * bar)


def dragon_music() -> Wave:
    """A flight in D minor, in six-eight: Dm, C, Bb, F, then Gm, Dm, Bb, A."""
    bar = 1.62

    def horn(note: str, seconds: float) -> Wave:
        return tone(REED, note, seconds * 0.97, decay=0.9, attack=0.02, vibrato=0.25)

    tune = """D5 - - - A4 D5 F5 - - E5 - D5 | E5 - - - - C5 G4 - - - - . |
              D5 - - - Bb4 D5 F5 - - G5 - F5 | A5 - - - - F5 C5 - - - - . |
              Bb5 - - A5 - G5 D5 - - G5 - Bb5 | A5 - - G5 - F5 D5 - - - - E5 |
              F5 - - E5 - D5 Bb4 - - D5 - F5 | E5 - - - - - C#5 - - A4 - C#5"""
    harp = "|".join(f"{a} {b} {c} {d} {c} {b} " * 2 for a, b, c, d in map(str.split, [
        "D3 A3 D4 F4", "C3 G3 C4 E4", "D3 Bb3 D4 F4", "F3 A3 C4 F4",
        "G3 Bb3 D4 G4", "F3 A3 D4 F4", "F3 Bb3 D4 F4", "E3 A3 C#4 E4"]))
    low = "|".join(f"{root} - - - - {root} {root} - - {lead} - - " for root, lead in [
        ("D2", "A2"), ("C3", "G2"), ("Bb2", "F2"), ("F2", "A2"),
        ("G2", "Bb2"), ("D3", "A2"), ("Bb2", "F2"), ("A2", "E2")])
    beat = """kick . hat snare . kick kick . hat snare . hat |
              kick . hat snare . kick kick . hat snare snare hat"""
    return looped(together(0.7 * echoed(part(horn, tune, bar), bar / 6, 0.3),
                           0.4 * part(pluck, harp, bar),
                           0.7 * part(bass, low, bar),
                           0.5 * part(drum, beat, bar)), BARS * bar)
