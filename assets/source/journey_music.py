"""The journey's music: a tune for each land, one for the finale and one for the arrival.

Each opens with the same motif, which climbs the degrees 1 2 3 5 6 of its scale and falls back to 5.
Every key holds G A B D E, the notes of the effects, so those are in tune wherever they are heard.

A land also has four layers, which join its tune one by one as the multiplier rises. They are held
decoded, so each is only a bar or two. As they loop under all of the land's chords, they keep to
drums and to notes that suit them all.
"""
from typing import Sequence

from score import Voice, figure, joined, part, rest
from synth import Wave, after, at_loudness, at_peak, echoed, looped, noise, together
from voices import (bass, bell, brass, drip, drum, flute, growl, hollow, horn, marimba, pad, pluck,
                    whistle)

Line = tuple[float, Voice, str]  # how strong, who plays it, and the score

TUNE_LOUDNESS = 0.04
LAYER_LOUDNESS = (0.011, 0.017, 0.018, 0.018)


def played(bar: float, bar_count: int, lines: Sequence[Line]) -> Wave:
    return together(*(strength * part(voice, score, bar, bar_count)
                      for strength, voice, score in lines))


def tune(bar: float, echo: tuple[float, float], melody: Sequence[Line],
         backing: Sequence[Line]) -> Wave:
    """The melody echoes, after a share of a bar and with a strength."""
    bar_count = melody[0][2].count("|") + 1
    wave = together(echoed(played(bar, bar_count, melody), bar * echo[0], echo[1]),
                    played(bar, bar_count, backing))
    return at_loudness(looped(wave, bar * bar_count), TUNE_LOUDNESS)


def layers(bar: float, *lines: tuple[Voice, str]) -> list[Wave]:
    waves = []
    for level, (voice, score) in zip(LAYER_LOUDNESS, lines, strict=True):
        bar_count = score.count("|") + 1
        loop = looped(part(voice, score, bar, bar_count), bar * bar_count)
        waves.append(at_loudness(loop, level))
    return waves


def held(strength: float, chords: str, lowest: str) -> list[Line]:
    """The chords, sustained."""
    return [(strength, pad, figure(chords, lowest, f"{degree} {degree}")) for degree in (3, 5, 8)]


def desert() -> list[Wave]:
    """Setting out: a whistled trot in G major, with a horn for the wide middle. A A' B A'."""
    bar = 1.72
    call = """G4 A4 B4 D5 - - E5 D5 | E5 - - C5 G4 - A4 C5 | B4 - G4 B4 D5 - B4 G4 |
              A4 - - - - . D4 F#4"""
    ask = """G4 A4 B4 E5 - - F#5 G5 | E5 - - G5 E5 - C5 B4 | A4 - C5 E5 - D5 C5 B4 |
             A4 - - - D5 - - ."""
    answer = """G4 A4 B4 E5 - - G5 A5 | G5 - - E5 C5 - E5 G5 | A5 - E5 C5 D5 - F#5 A5 |
                G5 - - - - - . ."""
    middle = """E5 - - - - - D5 C5 | D5 - - - B4 - G4 - | C5 - - - - - A4 C5 | B4 - - - - . G4 B4 |
                E5 - - - G5 - - E5 | F#5 - - - D5 - B4 D5 | E5 - - C5 A4 - C5 E5 |
                D5 - - - - - . ."""
    under = """B3 - - - D4 - G4 - | G4 - - - E4 - - - | D4 - - - G4 - D4 - | F#4 - - - - - . . |
               E4 - - - G4 - B4 - | C5 - - - G4 - - - | C5 - - - A4 - C5 - | B4 - - - - - . ."""
    closed = "G | C | G | D | Em | C | Am D | G"
    chords = joined("G | C | G | D | Em | C | Am | D", closed, "C | G | F | G | C | Bm | Am | D",
                    closed)
    trot, walk = "1 - . 1 5 - 1 .", "1 - - 5 8 - 5 -"
    return [
        tune(bar, (3 / 16, 0.25),
             [(0.5, whistle, joined(call, ask, call, answer, rest(8), call, answer)),
              (0.55, horn, joined(rest(16), middle, rest(8))),
              (0.24, horn, joined(rest(24), under))],
             [(0.7, bass, figure(chords, "E2", trot, trot, walk, trot)),
              (0.36, pluck, figure(chords, "E3", ". 3 . 5 . 3 . 5", ". 3 . 5 . 8 5 3",
                                   "1 5 8 10 8 5 8 5", ". 3 . 5 . 8 5 3")),
              (0.3, drum, "kick . . . kick . . .")]),
        *layers(bar,
                (drum, "clop . clip clip clop . clip . clop . clip clip clop . clip shake"),
                (drum, """kick hat snare hat kick kick snare open |
                          kick . hat . snare . hat kick . kick hat . snare . snare snare"""),
                (pluck, "D4 . D4 G4 D4 . A4 . D4 . D4 G4 D4 . A4 G4"),
                (bell, ". D6 . A5 D6 . G5 A5 | . D6 . A5 G5 A5 D6 ."))]


def jungle() -> list[Wave]:
    """A dance in E dorian, in threes against the beat: marimba and flute. A B C A."""
    bar = 1.84
    call = """E4 . F#4 G4 . . B4 . . . C#5 . B4 . . . | A4 . . C#5 . . E5 . C#5 . A4 . E4 . . . |
              E4 . F#4 G4 . . B4 . . . D5 . E5 . . . | C#5 . . A4 . . E4 . . . A4 B4 C#5 . A4 . |
              B4 . . G4 . . D5 . . . B4 . G4 . B4 . | A4 . . F#4 . . D5 . . . A4 . F#4 . A4 . |
              B4 . D5 B4 . . F#4 . A4 . . F#4 . . D4 . | E4 . . E4 . . G4 . E4 . . . . . . ."""
    song = """E5 F#5 G5 B5 - - C#6 B5 | A5 - - E5 - - C#5 E5 | G5 - - F#5 E5 - D5 E5 |
              C#5 - - - - . A4 C#5 | D5 - - G5 - - B5 - | A5 - - F#5 - - D5 - |
              F#5 - - D5 B4 - D5 F#5 | E5 - - - - - . ."""
    glade = """G5 - - E5 - - G5 A5 | B5 - - - - . G5 - | A5 - - F#5 - - D5 E5 | B4 - - - - . B4 D5 |
               E5 - - G5 - - C6 - | B5 - - G5 - - D5 - | E5 - - A5 - - C#6 - | B5 - - - F#5 - - ."""
    birds = """. . . . . . B5 G5 | A5 - - - - . . . | . . . . . . G5 B5 | A5 - - - E5 - . . |
               G5 - - - - - B5 - | A5 - - - - - F#5 - | F#5 - - - D5 - - - | E5 - - - - - . ."""
    vamp = "Em | A | Em | A | G | D | Bm | Em"
    chords = joined(vamp, vamp, "C | G | D | Em | C | G | A | Bm", vamp)
    sway, step = "1 - - 5 - - 8 -", "1 - . 1 . . 5 . 8 - . 5 . . 1 ."
    light, busy = ". . 5 . . 8 . .", "1 . 5 8 . 5 10 . 1 . 5 8 . 5 10 8"
    return [
        tune(bar, (3 / 16, 0.2),
             [(0.62, marimba, joined(call, rest(16), call)),
              (0.3, flute, joined(rest(8), song, glade, birds))],
             [(0.6, bass, figure(chords, "E2", step, step, sway, step)),
              (0.25, marimba, figure(chords, "E3", light, busy, busy, light)),
              (0.3, drum, "low . . mid . . mid ."),
              *held(0.07, chords, "E3")]),
        *layers(bar,
                (drum, "shake hat shake shake clip hat shake clip shake hat clip shake shake hat "
                       "clip shake"),
                (drum, """kick . high high clap . mid kick . high kick . clap . mid low |
                          kick . high high clap . mid kick . high high mid clap mid low low"""),
                (pluck, "B3 . E4 B3 . E4 . A4 . E4 B3 . E4 . A4 B4"),
                (marimba, """. B5 . E6 . B5 A5 . B5 . E6 . . B5 A5 E5 |
                             . B5 . E6 . B5 A5 . E5 A5 B5 E6 . E6 B5 ."""))]


def ice() -> list[Wave]:
    """A skater's waltz in B minor for bells, which thaws into D major in the middle. A A' B A'."""
    bar = 1.5
    call = """B4 C#5 D5 - F#5 - | G5 - - - F#5 E5 | F#5 - - - D5 A4 | C#5 - - - - -"""
    ask = """B4 C#5 D5 - F#5 - | B5 - - - A5 G5 | G5 - F#5 - E5 D5 | C#5 - - - - -"""
    answer = """D5 E5 F#5 - B5 - | D6 - - - B5 G5 | A5 - F#5 - C#5 - | B4 - - - - -"""
    thaw = """D5 E5 F#5 - A5 - | B5 - - - A5 G5 | A5 - - - F#5 D5 | E5 - - - - . |
              G5 - B5 - E6 - | D6 - - - B5 F#5 | G5 - B5 A5 G5 E5 | F#5 - - - - ."""
    under = """F#4 - - | B4 - - | A4 - F#4 | E4 - A4 | F#4 - - | G4 - B4 | C#5 - A4 | F#4 - -"""
    closed = "Bm | G | D | A | Bm | G | F#m | Bm"
    chords = joined("Bm | G | D | A | Bm | G | Em | F#m", closed,
                    "D | G | D | A | Em | Bm | Em | F#m", closed)
    waltz, glide = ". . 5 . 10 .", "1 5 8 10 12 8"
    return [
        tune(bar, (1 / 4, 0.3),
             [(0.5, bell, joined(call, ask, call, answer, rest(8), call, answer)),
              (0.27, flute, joined(rest(16), thaw, rest(8))),
              (0.13, flute, joined(rest(24), under))],
             [(0.42, bass, figure(chords, "E2", "1 - -", "1 - 5", "1 - 5", "1 - 5")),
              (0.13, bell, figure(chords, "E3", waltz, glide, glide, waltz)),
              *held(0.1, chords, "E3")]),
        *layers(bar,
                (drum, "open . shake shake hat shake"),
                (drum, """kick . hat . snare . hat . snare . hat hat |
                          kick . hat kick snare . hat . snare . snare snare"""),
                (pluck, "B3 F#4 B4 F#4 E4 F#4 B4 F#4 E4 F#4 A4 F#4"),
                (bell, """B6 F#6 E6 B5 . . . . E6 . F#6 . | A6 F#6 E6 B5 . . . . B5 E6 F#6 ."""))]


def caves() -> list[Wave]:
    """On tiptoe in A minor: a low hollow pipe, long echoes, and a hall of crystals. A B A'."""
    bar = 2.1
    call = """A3 B3 C4 E4 - . F4 E4 | . . . . . . C4 B3 | A3 B3 C4 F4 - . A4 F4 |
              E4 - - . . . . ."""
    ask = """D4 E4 F4 A4 - . B4 A4 | E4 - - C4 - . A3 . | F4 - . D4 - . F4 A4 |
             G#4 - - E4 - . . ."""
    answer = """D4 E4 F4 A4 - . D5 C5 | C5 - - A4 - . E4 . | F4 - A4 . G#4 - B4 . |
                A4 - - - - . . ."""
    hall = """C5 D5 E5 G5 - - A5 G5 | D5 - - B4 - - G4 - | A4 C5 F5 A5 - - G5 F5 |
              E5 - - - - - . . |
              F5 - - D5 - - A5 - | E5 - - C5 - - A4 - | D5 - F5 - A5 - F5 D5 | E5 - - - B4 - - ."""
    drops = """. . . . . . . . | . E6 . . A5 . . . | . . . . . . . . | . . . B5 . E6 . . |
               . . . . . . . . | . . . . . . . E6 | . . . . . . . . | . . . . . . B5 E6"""
    chords = joined("Am | Am | F | Em | Dm | Am | Dm | E", "C | G | F | C | Dm | Am | Dm | E",
                    "Am | Am | F | Em | Dm | Am | Dm E | Am")
    creep = "1 . 5 . 8 . 5 1"
    return [
        tune(bar, (3 / 8, 0.36),
             [(0.5, hollow, joined(call, ask, rest(8), call, answer)),
              (0.36, bell, joined(rest(8), hall, rest(8))), (0.3, drip, drops)],
             [(0.6, growl, figure(chords, "C2", creep, "1 - - 5 8 - 5 -", creep)),
              (0.2, marimba, figure(chords, "E3", ". . . . . . . 5", "1 5 8 5 10 5 8 5",
                                    ". 8 . 10 . 12 . 10")),
              *held(0.08, chords, "C3")]),
        *layers(bar,
                (drum, "hat . shake hat clip . shake . hat shake . hat clip . shake shake"),
                (drum, """kick . . kick clap . . . . . kick . clap . . low |
                          kick . . kick clap . . mid . . kick . clap . low low"""),
                (pluck, "A3 . A3 E4 . A3 E4 . A3 . A3 E4 . A4 E4 ."),
                (drip, "A5 . E6 . . A6 . E6 . . D6 . E6 . . ."))]


def volcano() -> list[Wave]:
    """A charge in E minor for brass, over a galloping bass. A A' B A'."""
    bar = 1.5
    call = """E4 F#4 G4 B4 - - C5 B4 | G4 - E4 - B4 - - . | E4 F#4 G4 C5 - - E5 C5 |
              D5 - A4 - F#4 - A4 ."""
    ask = """B4 - - E5 - - G5 - | F5 - - C5 - - A4 - | C5 - E5 - A4 - C5 - | B4 - - - F#4 - B4 ."""
    answer = """B4 - - E5 - - G5 - | A5 - - F5 - - C5 - | E5 - C5 - D#5 - F#5 - |
                E5 - - - - - . ."""
    hope = """C5 D5 E5 G5 - - A5 G5 | F#5 - - - D5 - A4 - | B4 C5 D5 G5 - - B5 A5 |
              G5 - - - E5 - - . | A5 - - E5 - - C5 E5 | G5 - - E5 - - C5 E5 | F#5 - - - D#5 - B4 - |
              B4 . B4 . B4 C5 D#5 F#5"""
    above = """B5 - - - | G5 - B5 - | C6 - - - | A5 - - - | G5 - B5 - | C6 - A5 - | A5 - B5 - |
               B5 - - ."""
    closed = "Em | Em | C | D | Em | F | Am B | Em"
    chords = joined("Em | Em | C | D | Em | F | Am | B", closed,
                    "C | D | G | Em | Am | C | B | B", closed)
    gallop, drive = "1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 -", "1 1 8 1 1 8 5 8"
    stabs = "8 . . 5 . . 3 ."
    return [
        tune(bar, (3 / 16, 0.2),
             [(0.5, brass, joined(call, ask, call, answer, hope, call, answer)),
              (0.13, whistle, joined(rest(24), above))],
             [(0.62, growl, figure(chords, "C2", gallop, gallop, drive, gallop)),
              (0.3, pluck, figure(chords, "E3", stabs, stabs, "1 5 8 10 8 5 8 10", stabs)),
              (0.4, drum, "kick . . low . . low .")]),
        *layers(bar,
                (drum, "hat . hat hat open . hat hat hat . hat hat open . hat hat"),
                (drum, """kick . kick kick snare . kick . kick . kick kick snare . kick . |
                          kick . kick kick snare . kick . snare snare high high mid mid low low"""),
                (pluck, "E4 B4 E5 B4 E4 B4 E5 B4 E4 B4 E5 B4 A4 B4 E5 B4"),
                (whistle, "B5 . . B5 . . E6 . | B5 . . B5 . A5 B5 ."))]


def finale() -> Wave:
    """The motif, flung a step higher in each bar. The meteor strikes at the sixth, seven seconds
    in, and the climb goes on to the chord that the arrival resolves."""
    bar = 1.4
    climb = """E4 F#4 G4 B4 - - C5 B4 | F4 G4 A4 C5 - - D5 C5 | G4 A4 B4 D5 - - E5 D5 |
               A4 B4 C5 E5 - - F5 E5 | B4 C#5 D5 F#5 - - G5 F#5 | G5 - - - - - - - |
               C5 D5 E5 G5 - - A5 G5 | D5 E5 F#5 A5 - - B5 A5 | A5 . A5 . A5 B5 C6 D6"""
    chords = "Em | F | G | Am | Bm | C | C | D | D"
    beat = "kick . hat kick snare . hat . kick kick hat . snare . hat snare"
    return 1.25 * tune(bar, (3 / 16, 0.2), [(0.5, brass, climb)],
                       [(0.6, growl, figure(chords, "E2", "1 1 8 1 1 8 1 8")),
                        (0.3, pluck, figure(chords, "E3", "1 5 8 10 12 10 8 5 " * 2)),
                        (0.7, drum, joined(*[beat] * 5, "boom", beat, beat, "snare " * 16))])


def arrival() -> Wave:
    """The motif at ease in G major, and at last come home."""
    song = """G4 A4 B4 D5 - - E5 D5 | E5 - - G5 - - A5 G5 | D5 - - B4 - - G4 B4 |
              A4 - - - - . D5 - |
              G5 A5 B5 - - - A5 G5 | E5 - - G5 - - A5 G5 | E5 - C5 E5 D5 - F#5 A5 |
              G5 - - - - - - ."""
    chords = "G | C | G | D | Em | C | Am D | G"
    return tune(1.75, (3 / 16, 0.25), [(0.36, flute, song), (0.22, horn, song)],
                [(0.5, bass, figure(chords, "E2", "1 - 1 5")),
                 (0.16, bell, figure(chords, "E3", "1 5 8 10 12 15 12 10")),
                 *held(0.13, chords, "E3")])


def bridge() -> Wave:
    """A roll that swells while one tune fades, and a cymbal where the next comes in."""
    roll = [after(0.0625 * count, (0.25 + 0.06 * count) * drum(name, 0)) for count, name in
            enumerate("high high mid mid high high mid mid low low low low".split())]
    swell = noise([1500, 12000], 0.8, decay=-3, attack=0.1) / 70
    cymbal = together(0.45 * noise([14000, 9000], 0.8, decay=5), 0.6 * drum("kick", 0))
    return at_peak(together(*roll, swell, after(0.76, cymbal)), 0.3)


def journey_music() -> dict[str, Wave]:
    waves = {"finale_music": finale(), "arrival_music": arrival(), "music_bridge": bridge()}
    for land in desert, jungle, ice, caves, volcano:
        waves[f"{land.__name__}_music"], *its_layers = land()
        for number, layer in enumerate(its_layers, 1):
            waves[f"{land.__name__}_layer_{number}"] = layer
    return waves
