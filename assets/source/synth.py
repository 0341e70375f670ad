"""A small sound chip: pulse and triangle voices, noise, and ways to put them together.

Every voice begins and ends at silence, so no sum of them clicks.
"""
import random
from typing import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 48000
BRIGHTEST_HZ = 8000  # harmonics fade out toward this, which keeps square waves kind to the ear

Wave = NDArray[np.float64]
Timbre = Callable[[int], float]  # the strength of each harmonic


def pulse(duty: float) -> Timbre:
    return lambda harmonic: float(np.sin(np.pi * harmonic * duty)) / harmonic


def triangle(harmonic: int) -> float:
    return harmonic % 2 / harmonic ** 2


SQUARE, REED, THIN = pulse(1 / 2), pulse(1 / 4), pulse(1 / 8)


def frames(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def hertz(note: str) -> float:
    """The pitch of a name such as A4, F#5 or Bb2."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return float(440 * 2 ** ((semitone - 9) / 12 + int(note[-1]) - 4))


def glide(points_hz: Sequence[float], seconds: float) -> Wave:
    """A frequency for each frame, passing evenly through the points."""
    along = np.linspace(0, len(points_hz) - 1, frames(seconds))
    curve: Wave = np.exp(np.interp(along, range(len(points_hz)), np.log(points_hz)))
    return curve


def shaped(wave: Wave, attack: float, decay: float) -> Wave:
    """Rises for `attack` seconds, falls by the factor e `decay` times, and closes within 8 ms."""
    time = np.arange(len(wave)) / RATE_HZ
    edges = np.minimum(time / attack, (time[-1] - time) / 0.008).clip(0, 1)
    result: Wave = wave * np.sin(edges * np.pi / 2) ** 2 * np.exp(-decay * time / time[-1])
    return result


def tone(timbre: Timbre, notes: str, seconds: float, decay: float = 2, attack: float = 0.002,
         vibrato: float = 0, vibrato_hz: float = 6) -> Wave:
    """One note, or a slide through several. Vibrato is in semitones, and grows as it goes."""
    pitch = glide([hertz(note) for note in notes.split()], seconds)
    time = np.arange(len(pitch)) / RATE_HZ
    pitch *= 2 ** (vibrato / 12 * (time / 0.25).clip(0, 1) * np.sin(2 * np.pi * vibrato_hz * time))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE_HZ
    wave = np.zeros(len(pitch))
    for harmonic in range(1, int(BRIGHTEST_HZ / pitch.min()) + 1):
        if timbre(harmonic) == 0:
            continue
        fade = (1 - harmonic * pitch / BRIGHTEST_HZ).clip(0, 1)
        wave += timbre(harmonic) * fade * np.cos(harmonic * phase)
    return shaped(at_peak(wave, 1), attack, decay)


def noise(rates_hz: Sequence[float], seconds: float, decay: float = 4,
          attack: float = 0.002) -> Wave:
    """Random levels that follow each other at a gliding rate: low rumbles, high hisses."""
    steps = np.cumsum(glide(rates_hz, seconds)) / RATE_HZ
    source = random.Random(len(steps))
    levels = np.array([source.random() for _ in range(int(steps[-1]) + 3)])
    # Differences of neighbours have no steady part, which would only push the speaker aside.
    wave = np.interp(steps, range(len(levels) - 1), np.diff(levels))
    return shaped(wave, attack, decay)


def at_peak(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def loudness(wave: Wave) -> float:
    """The root mean square, with the bass counting for less, as it does to the ear."""
    hz = np.fft.rfftfreq(len(wave), 1 / RATE_HZ)
    heard = np.abs(np.fft.rfft(wave)) * hz / np.hypot(hz, 250)
    return float(np.sqrt(2 * np.sum(heard ** 2)) / len(wave))


def at_loudness(wave: Wave, level: float) -> Wave:
    return wave * (level / loudness(wave))


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (frames(seconds), 0))


def together(*waves: Wave) -> Wave:
    result = np.zeros(max(map(len, waves)))
    for wave in waves:
        result[:len(wave)] += wave
    return result


def run(timbre: Timbre, notes: str, step: float, ring: float) -> Wave:
    """Notes `step` seconds apart, of which the last rings on."""
    *first, last = notes.split()
    waves = [tone(timbre, note, step, decay=0.7) for note in first]
    return np.concatenate([*waves, tone(timbre, last, ring, decay=3.5, vibrato=0.15)])


def echoed(wave: Wave, delay: float, strength: float = 0.25) -> Wave:
    return together(wave, strength * after(delay, wave), strength ** 2 * after(2 * delay, wave))


def looped(wave: Wave, seconds: float) -> Wave:
    """What rings past the end is heard under the beginning, so the loop has no seam. It passes
    through silence for an instant there, since Vorbis would leave a step between its two ends."""
    length = frames(seconds)
    result: Wave = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)
    dip = np.sin(np.linspace(0, np.pi / 2, frames(0.003))) ** 2
    result[:len(dip)] *= dip
    result[-len(dip):] *= dip[::-1]
    return result
