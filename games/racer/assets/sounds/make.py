#!/usr/bin/env python3
"""Makes the racer's effects and its music."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.append(str(HERE.parents[3] / "examples/assets/sounds"))
from studio import *


def engine():
    """A two-stroke at idle: 24 firings, none quite like another, each of which rings the exhaust."""
    dice, gap = random.Random(5), 250
    bangs = [0.0] * (24 * gap)
    for start in range(0, len(bangs), gap):
        strength, late = dice.uniform(0.75, 1), dice.randrange(8)
        for age in range(60):
            bangs[start + late + age] = strength * math.exp(-age / 14) * (1 + dice.uniform(-0.5, 0.5))
    # The second time round has the ringing of the first in it, so it loops.
    rung = mix((band(bangs * 2, 190, 2.5), 1), (band(bangs * 2, 520, 4), 0.6), (band(bangs * 2, 1300, 2), 0.3))
    return rung[len(bangs) :]


def skid():
    squeal = lambda t: math.sin(TAU * 1180 * t + 5 * sine(14, t) + 2 * sine(46, t)) * (1 + 0.3 * sine(22, t))
    return mix((sound(0.5, squeal), 0.6), (band(noise(1), 2300, 3)[RATE // 2 :], 1))


def boost():
    rush = band(noise(0.7, 2), lambda t: 450 + 5200 * t, 2.5)
    rush = [frame * min(1, index / 900) * (1 - index / len(rush)) for index, frame in enumerate(rush)]
    return mix((rush, 1), (thump(0.25, 240, 90, 14), 0.45))


def chimes(gap, *notes):
    return mix(*((bell(0.55, hertz, 2.0, 1.3, 10), 1, gap * index) for index, hertz in enumerate(notes)))


def horn(seconds, hertz):
    blare = lambda t: sum(sine(n * hertz, t) / n for n in range(1, 7)) * min(1, 150 * t, 25 * (seconds - t))
    return sound(seconds, blare)


def effects():
    for name, frames in ("engine", engine()), ("skid", skid()):
        write_wav(HERE / f"{name}.wav", level(frames), loop_start=0)
    clang = bell(0.3, 310, 2.76, 3.0, 20)
    for name, frames in {
        "boost": boost(),
        "bump": mix((thump(0.3, 210, 70, 18), 1), (dying(band(noise(0.2, 3), 1100, 1), 30), 0.8), (clang, 0.4)),
        "coin": chimes(0.06, 1319, 1976),
        "lap": chimes(0.08, 659, 831, 988, 1319),
        "count": horn(0.2, 440),
        "go": mix((horn(0.55, 880), 1), (horn(0.55, 660), 0.6)),
    }.items():
        write_wav(HERE / f"{name}.wav", level(frames))


def music():
    """It keeps to five notes at once, which leaves voices for the engine, a skid and one more effect."""
    bass = Instrument("bass", cycles(1, [1, 0.8, 0.6, 0.5, 0.3, 0.25, 0.15]), True, ((0, 64), (8, 34), (9, 0)))
    lead = Instrument("lead", cycles(1, [1, 0.55, 0.3, 0.05, 0.2, 0.18, 0.1]), True, ((0, 64), (12, 46), (16, 0)))
    fifth = lambda t: math.tanh(2.5 * (sine(MIDDLE_C, t) + sine(1.5 * MIDDLE_C, t) + 0.5 * sine(2.006 * MIDDLE_C, t)) * math.exp(-7 * t))
    guitar = Instrument("guitar", sound(0.4, fifth))

    def band_of(chords, tune=None):
        parts = [
            (KICK, 60, "x - - - . - - - x - x - . - - -"),
            (SNARE, 42, "- - - - x - - - . - - - x - - -"),
            (bass, 34, each_bar("0 - 0 - 1 - 0 - 0 - 1 - 0 0 1 -", *chords)),
            (guitar, 17, each_bar("1 - - 1 - - 1 - - - 1 - 1 - - -", *chords)),
            (HAT, 17, "o - x - o - x o"),
        ]
        return parts + [(lead, 30, tune)] * bool(tune)

    verse, chorus = ("e2 e3", "c3 c4", "g2 g3", "d3 d4"), ("c3 c4", "d3 d4", "b2 b3", "e2 e3")
    turn = ("c3 c4", "d3 d4", "g2 g3", "b2 b3")
    call = "b4 - e5 - . - e5 f#5 g5 - - f#5 - - e5 -   g5 - - - ~ ~ e5 - c5 - - - . - c5 -"
    tunes = [
        (verse, call + "   d5 - g5 - . - g5 a5 b5 - - a5 - - g5 -   a5 - - - ~ ~ ~ ~ f#5 - - - d5 - . -"),
        (verse, call + "   b4 - d5 - g5 - b5 - a5 - - g5 - - b5 -   a5 - - - ~ ~ ~ ~ ~ ~ . - d5 e5 f#5 -"),
        (chorus, """g5 - - - >c6 - ~ ~ b5 - - g5 - - e5 -   f#5 - - - >a5 - ~ ~ d6 - - a5 - - f#5 -
                    b5 - - - ~ ~ f#5 - d5 - f#5 - a5 - b5 -   g5 - - f#5 - - e5 - ~ ~ ~ ~ . - e5 f#5"""),
        (turn, """g5 - - - >c6 - ~ ~ b5 - - c6 - - e6 -   d6 - - - ~ ~ a5 - f#5 - a5 - d6 - c6 -
                  b5 - - - ~ ~ g5 - d5 - g5 - b5 - a5 -   f#5 - - - ~ ~ d#5 - b4 - ~ ~ ~ ~ . -"""),
    ]
    patterns = [band_of(verse)] + [band_of(chords, tune) for chords, tune in tunes]
    write_xm(HERE / "race.xm", "Full Throttle", 152, patterns)


effects()
music()
