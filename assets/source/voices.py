"""The instruments. Each plays a word of a score for so many seconds."""
from synth import (REED, SQUARE, THIN, Timbre, Wave, after, noise, together, tone, triangle)


def partials(strengths: dict[int, float]) -> Timbre:
    return lambda harmonic: strengths.get(harmonic, 0)


SINE = partials({1: 1})


def bass(note: str, seconds: float) -> Wave:
    return together(tone(triangle, note, seconds * 0.9, decay=1, attack=0.004),
                    0.2 * tone(SQUARE, note, seconds * 0.6, decay=4))


def growl(note: str, seconds: float) -> Wave:
    return together(tone(triangle, note, seconds * 0.85, decay=1, attack=0.003),
                    0.55 * tone(REED, note, seconds * 0.8, decay=2.5, attack=0.003))


def pluck(note: str, seconds: float) -> Wave:
    return tone(THIN, note, seconds, decay=3)


def whistle(note: str, seconds: float) -> Wave:
    return tone(SQUARE, note, seconds * 0.92, decay=1.3, attack=0.008, vibrato=0.18)


def horn(note: str, seconds: float) -> Wave:
    return tone(REED, note, seconds * 0.97, decay=0.9, attack=0.02, vibrato=0.25)


def brass(note: str, seconds: float) -> Wave:
    """The horn, doubled an octave below."""
    return together(horn(note, seconds), 0.55 * horn(f"{note[:-1]}{int(note[-1]) - 1}", seconds))


def flute(note: str, seconds: float) -> Wave:
    return together(tone(partials({1: 1, 2: 0.3, 3: 0.16, 5: 0.04}), note, seconds * 0.95,
                         decay=0.6, attack=0.03, vibrato=0.22, vibrato_hz=5.2),
                    0.06 * noise([5000], 0.06, attack=0.01))


def hollow(note: str, seconds: float) -> Wave:
    return tone(partials({1: 1, 3: 0.45, 5: 0.18, 7: 0.07}), note, seconds * 0.95, decay=1.1,
                attack=0.025, vibrato=0.14, vibrato_hz=4.5)


def marimba(note: str, _seconds: float) -> Wave:
    return together(tone(SINE, note, 0.38, decay=5),
                    0.6 * tone(partials({1: 0.2, 4: 1}), note, 0.09, decay=5))


def bell(note: str, seconds: float) -> Wave:
    return together(tone(partials({1: 1, 2: 0.3}), note, seconds + 0.6, decay=4),
                    0.3 * tone(partials({1: 0.3, 3: 0.6, 4: 1}), note, 0.3, decay=5))


def pad(note: str, seconds: float) -> Wave:
    """Two voices, of which one wavers, so that they beat against each other."""
    return together(*(tone(triangle, note, seconds, decay=0.7, attack=0.25, vibrato=depth,
                           vibrato_hz=3.1) / 2 for depth in (0, 0.12)))


def drip(note: str, _seconds: float) -> Wave:
    return tone(SINE, f"{note[:-1]}{int(note[-1]) - 1} {note} {note} {note}", 0.09, decay=4)


def drum(name: str, _seconds: float) -> Wave:
    match name:
        case "kick":
            return tone(triangle, "D3 D2 G1", 0.11, decay=3)
        case "snare":
            return together(0.5 * noise([6000, 3500], 0.1), 0.3 * tone(triangle, "G3 D3", 0.06))
        case "hat":
            return 0.18 * noise([15000], 0.035)
        case "open":
            return 0.17 * noise([15000], 0.16)
        case "shake":
            return 0.13 * noise([11000], 0.06, decay=3, attack=0.012)
        case "boom":
            return together(1.5 * noise([5000, 900, 400, 200], 2.2),
                            tone(triangle, "D3 D2 A1 D1", 1.2, decay=3))
        case "clap":
            return together(*(0.35 * after(0.009 * count, noise([3800], 0.03 + 0.04 * count))
                              for count in range(3)))
        case "clip" | "clop":
            return 0.3 * tone(SINE, "D6" if name == "clip" else "G5", 0.04, decay=5, attack=0.001)
        case "high" | "mid" | "low":
            slide = {"high": "A4 E4 E4", "mid": "E4 B3 B3", "low": "A3 E3 D3"}[name]
            return together(0.6 * tone(triangle, slide, 0.15, decay=4), 0.12 * noise([4000], 0.015))
    raise ValueError(f"no drum is called {name}")
