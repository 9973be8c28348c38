#!/usr/bin/env python3
"""Makes the sounds of the `samples` and `tracker` examples. The Ogg file needs `sox`."""

import subprocess
from pathlib import Path

from studio import *

HERE = Path(__file__).parent


def effects():
    chime = mix((bell(0.5, 1319, 3.5, 1.2, 11), 1), (bell(0.7, 1976, 2.0, 1.0, 8), 1, 0.08))
    knock = mix((dying(band(noise(0.2), 620, 9), 35), 1), (dying(band(noise(0.1, 2), 1700, 6), 60), 0.6))
    blast = band(noise(1.2), lambda t: 130 + 1600 * math.exp(-5 * t), 0.6)
    boom = mix((dying(blast, 3.5), 1), (thump(0.8, 190, 55, 6), 0.5))
    for name, frames in ("chime", chime), ("knock", knock), ("boom", boom):
        write_wav(HERE / f"{name}.wav", level(frames))

    # It spins up for a quarter of a second, and then loops over 24 turns.
    def whirr(t):
        turns = 120 * (2 * t * t if t < 0.25 else t - 0.125)
        return min(1, 8 * t) * sum(math.sin(TAU * n * turns + n * n) / n**0.8 for n in range(1, 20))

    write_wav(HERE / "motor.wav", level(sound(0.45, whirr), 0.6), loop_start=RATE // 4)


def music_box():
    """Eight bars in three time, whose last notes ring on into the first."""
    tune = "76 79 84 83 79 74 72 76 81 79 - 76 77 81 84 79 76 72 74 77 71 72 - -".split()
    bass = [48, 55, 57, 52, 53, 48, 55, 48]
    hertz = lambda key: 440 * 2 ** ((key - 69) / 12)
    parts = [(bell(2, hertz(int(key)), 4.0, 0.7, 3), 1, 0.4 * beat) for beat, key in enumerate(tune) if key != "-"]
    for bar, key in enumerate(bass):
        for beat, above in enumerate([0, 7, 12]):
            parts.append((bell(2, hertz(key + above), 1.0, 1.4, 3), 0.55, 1.2 * bar + 0.4 * beat))
    frames, length = mix(*parts), round(9.6 * RATE)
    wav = HERE / "music_box.wav"
    write_wav(wav, level([sum(frames[index::length]) for index in range(length)], 0.8))
    subprocess.run(["sox", "-R", wav, "--comment", "", HERE / "music_box.ogg"], check=True)
    wav.unlink()


def lantern():
    """A module of sixteen channels, which all sound at once in its last part."""
    bass = Instrument("bass", cycles(1, [1, 0.7, 0.5, 0.3, 0.2, 0.1]), True, ((0, 64), (10, 36), (14, 0)))
    pad = Instrument("pad", cycles(1, [1, 0.3, 0.3, 0.1, 0.1]), True, ((0, 8), (24, 64), (50, 0)))
    lead = Instrument("lead", cycles(1, [1, 0.15, 0.45, 0.1, 0.2, 0, 0.1]), True, ((0, 40), (2, 64), (14, 48), (26, 0)))
    keys = Instrument("keys", bell(1.2, MIDDLE_C, 1.0, 2.0, 3.5))
    glass = Instrument("glass", bell(1.0, MIDDLE_C, 3.0, 1.3, 5))

    chords = "a3 c4 e4 g4 a2", "a3 c4 e4 f4 f2", "g3 c4 e4 b4 c3", "g3 b3 d4 a4 g2"
    high = "a4 c5 e5 g5", "a4 c5 e5 f5", "g4 c5 e5 g5", "g4 b4 d5 g5"
    sparkle = each_bar("0 - 1 - 2 - 3 - 2 - 1 - 3 - 2 -", *high)
    opening = [(pad, 11, each_bar(f"{note}" + " -" * 15, *chords)) for note in range(4)]
    opening += [(glass, 20, sparkle), (glass, 8, echo(sparkle))]
    groove = opening + [
        (bass, 36, each_bar("4 - - 4 - - 4 . 4 - - 4 - . 4 -", *chords)),
        (KICK, 56, "x - - - - - x - x - - - - - - -"),
        (SNARE, 38, "- - - - x - - - - - - - x - - o"),
        (HAT, 18, "x - o - x - o o"),
    ]
    verse = """e5 - - - ~ ~ d5 - c5 - - - a4 - c5 -   a4 - - - ~ ~ ~ ~ . - a4 - c5 - d5 -
               e5 - - - >g5 - ~ ~ e5 - - - c5 - e5 -   d5 - - - ~ ~ ~ ~ ~ ~ . - - - - -"""
    chorus = """a5 - - - ~ ~ g5 - e5 - - - g5 - a5 -   >c6 - ~ ~ a5 - - - ~ ~ g5 - f5 - e5 -
                g5 - - - ~ ~ e5 - c5 - d5 - e5 - g5 -   d5 - - - ~ ~ b4 - >d5 - ~ ~ ~ ~ . -"""
    sung = lambda tune: groove + [(lead, 27, tune), (lead, 9, echo(tune))]
    full = [(keys, 15, each_bar(f"{note} - - {note} - - {note} - - - {note} - {note} - - -", *chords)) for note in range(3)]
    full += [(CYMBAL, 16, "x - - - - - - - o - - - - - - -")]
    write_xm(HERE / "lantern.xm", "Lantern", 112, [opening, groove, sung(verse), sung(verse) + full, sung(chorus) + full], loop_start=1)


effects()
music_box()
lantern()
