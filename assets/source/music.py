"""The tunes of the endless desert and of the dragon, of eight bars each."""
from score import part
from synth import Wave, echoed, looped, together
from voices import bass, drum, horn, pluck, whistle

BARS = 8


def runner_music() -> Wave:
    """A trot in G major at 140 beats a minute: G, Em, C, D, then G, Bm, C and D, G."""
    bar = 4 * 60 / 140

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
    return looped(together(0.5 * echoed(part(whistle, tune, bar, BARS), bar * 3 / 16),
                           0.45 * part(pluck, chords, bar, BARS),
                           0.7 * part(bass, low, bar, BARS),
                           0.55 * part(drum, beat, bar, BARS)), BARS * bar)


def dragon_music() -> Wave:
    """A flight in D minor, in six-eight: Dm, C, Bb, F, then Gm, Dm, Bb, A."""
    bar = 1.62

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
    return looped(together(0.7 * echoed(part(horn, tune, bar, BARS), bar / 6, 0.3),
                           0.4 * part(pluck, harp, bar, BARS),
                           0.7 * part(bass, low, bar, BARS),
                           0.5 * part(drum, beat, bar, BARS)), BARS * bar)
