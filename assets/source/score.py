"""Written music, and how it is played.

A part has one word a step: a note, a dash that holds it, or a dot for a rest. Bars end at `|`.
"""
import re
from functools import cache
from typing import Callable

import numpy as np

from synth import Wave, frames

Voice = Callable[[str, float], Wave]  # plays a word for so many seconds
NOTES = "C C# D D# E F F# G G# A A# B".split()


def part(voice: Voice, score: str, bar_seconds: float, bar_count: int) -> Wave:
    """A score of fewer bars repeats. Each bar is divided evenly among its words."""
    bars = score.split("|")
    assert bar_count % len(bars) == 0, f"{len(bars)} bars do not go into {bar_count}"
    play = cache(voice)
    notes = []
    for number, bar in enumerate(bars * (bar_count // len(bars))):
        step = bar_seconds / len(bar.split())
        start = number * bar_seconds
        for word, holds in re.findall(r"(\S+)((?: +-)*)", bar):
            seconds = step * (1 + holds.count("-"))
            if word != ".":
                notes.append((frames(start), play(word, seconds)))
            start += seconds
    result = np.zeros(max(first + len(wave) for first, wave in notes))
    for first, wave in notes:
        result[first:first + len(wave)] += wave
    return result


def chord_note(chord: str, degree: int, lowest: str) -> str:
    """The 1, 3, 5, 8, 10, 12 or 15 of a chord such as G or F#m, whose root is at or above
    `lowest`. All roots lie within an octave, so an accompaniment keeps to its register."""
    floor = NOTES.index(lowest[:-1]) + 12 * int(lowest[-1])
    root = floor + (NOTES.index(chord.removesuffix("m")) - floor) % 12
    octaves, step = divmod(degree - 1, 7)
    semitone = root + 12 * octaves + {0: 0, 2: 3 if chord.endswith("m") else 4, 4: 7}[step]
    return f"{NOTES[semitone % 12]}{semitone // 12}"


def figure(chords: str, lowest: str, *patterns: str) -> str:
    """The score of an accompaniment. A pattern is a bar with degrees in place of notes, and each
    serves an equal share of the bars. Two chords in a bar have half of it each."""
    bars = [bar.split() for bar in chords.split("|")]
    score = []
    for number, bar in enumerate(bars):
        words = patterns[number * len(patterns) // len(bars)].split()
        score.append(" ".join(
            chord_note(bar[step * len(bar) // len(words)], int(word), lowest)
            if word.isdigit() else word for step, word in enumerate(words)))
    return "|".join(score)


def rest(bar_count: int) -> str:
    return "|".join("." * bar_count)


def joined(*sections: str) -> str:
    return "|".join(sections)
