"""A small synthesiser, and writers for WAV and XM files. A sound is a list of frames from -1 to 1."""

import math
import random
import struct
from dataclasses import dataclass

RATE = 16_000
TAU = 2 * math.pi


def sound(seconds, level_at):
    return [level_at(frame / RATE) for frame in range(round(seconds * RATE))]


def sine(hertz, time):
    return math.sin(TAU * hertz * time)


def noise(seconds, seed=1):
    dice = random.Random(seed)
    return sound(seconds, lambda _: 2 * dice.random() - 1)


def band(frames, hertz, sharpness=1.0):
    """Keeps what is near `hertz`, which may be a function of the time."""
    low = middle = 0.0
    out = []
    for index, frame in enumerate(frames):
        centre = hertz(index / RATE) if callable(hertz) else hertz
        for _ in range(4):
            turn = 2 * math.sin(math.pi * centre / (4 * RATE))
            low += turn * middle
            middle += turn * (frame - low - middle / sharpness)
        out.append(middle)
    return out


def dying(frames, per_second):
    return [frame * math.exp(-per_second * index / RATE) for index, frame in enumerate(frames)]


def level(frames, peak=0.95):
    scale = peak / max(map(abs, frames))
    return [frame * scale for frame in frames]


def mix(*parts):
    """Adds up parts, each `(frames, peak)` or `(frames, peak, seconds to wait)`."""
    out = []
    for frames, peak, *wait in parts:
        start = round(sum(wait) * RATE)
        out += [0.0] * (start + len(frames) - len(out))
        for index, frame in enumerate(level(frames, peak), start):
            out[index] += frame
    return out


def thump(seconds, high, low, per_second):
    """A sine that falls quickly from one pitch to another, as a drum's does."""
    swing = lambda t: math.sin(TAU * (low * t + (high - low) * (1 - math.exp(-35 * t)) / 35))
    return dying(sound(seconds, swing), per_second)


def bell(seconds, hertz, overtone, brightness, per_second):
    ring = lambda t: math.sin(TAU * hertz * t + brightness * math.exp(-6 * t) * sine(hertz * overtone, t))
    return dying(sound(seconds, ring), per_second)


def write_wav(path, frames, loop_start=None):
    chunks = {
        b"fmt ": struct.pack("<HHIIHH", 1, 1, RATE, 2 * RATE, 2, 16),
        b"data": struct.pack(f"<{len(frames)}h", *(round(32_767 * frame) for frame in frames)),
    }
    if loop_start is not None:
        chunks[b"smpl"] = struct.pack("<15I", 0, 0, 10**9 // RATE, 60, 0, 0, 0, 1, 0, 0, 0, loop_start, len(frames) - 1, 0, 0)
    body = b"WAVE" + b"".join(name + struct.pack("<I", len(data)) + data for name, data in chunks.items())
    path.write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)


# A tracker plays middle C at 16,726 frames a second here, so a cycle of 64 frames is in tune.
MIDDLE_C = RATE / 64


def cycles(count, strengths):
    """Cycles of middle C with these harmonics, to be looped."""
    return sound(count / MIDDLE_C, lambda t: sum(a * sine(n * MIDDLE_C, t) for n, a in enumerate(strengths, 1)))


@dataclass(eq=False)
class Instrument:
    name: str
    frames: list
    loops: bool = False
    # Points of (tick, volume to 64). The last but one is held until the note is let go.
    envelope: tuple = ()

    def to_xm(self):
        points = [number for point in self.envelope for number in point]
        header = struct.pack("<I22sBHI96x", 263, self.name.encode(), 0, 1, 40)
        header += struct.pack("<24H48x", *points, *[0] * (24 - len(points)))
        header += bytes([len(self.envelope), 0, max(0, len(self.envelope) - 2), 0, 0, 0, 0, 0, 3 * bool(points), 0])
        header = header.ljust(263, b"\0")
        values = [round(frame) for frame in level(self.frames, 127)]
        sample = struct.pack("<IIIBbBBbB22x", len(values), 0, len(values) * self.loops, 64, 0, self.loops, 128, 12, 0)
        return header + sample + bytes((now - before) % 256 for before, now in zip([0] + values, values))


def cell(word, number, volume):
    """`c4` or `f#3` is a note, `x` a drum and `o` a soft one, `-` holds and `.` lets go. `~` holds
    with vibrato, and `>e4` slides to a note."""
    if word in "-.~":
        return {"-": b"\x80", ".": b"\x81\x61", "~": b"\x98\x04\x84"}[word]
    if word in "xo":
        word, volume = "c4", volume if word == "x" else volume // 2
    name = word.lstrip(">")
    key = 1 + 12 * int(name[-1]) + "c.d.ef.g.a.b".index(name[0]) + name.count("#")
    return bytes([key, number, 0x10 + volume]) + (b"\x03\x30" if word != name else b"\0\0")


def write_xm(path, title, tempo, patterns, loop_start=0):
    """A pattern is a list of channels, each `(instrument, volume to 64, text)`. A word of text is a
    sixteenth note, and the text repeats to fill four bars."""
    instruments = list(dict.fromkeys(channel[0] for pattern in patterns for channel in pattern))
    channels = max(map(len, patterns))
    channels += channels % 2
    out = b"Extended Module: " + title.encode().ljust(20) + b"\x1a" + b"Scanbeam".ljust(20)
    out += struct.pack("<HI8H", 0x104, 276, len(patterns), loop_start, channels, len(patterns), len(instruments), 1, 6, tempo)
    out += bytes(range(len(patterns))).ljust(256, b"\0")
    for pattern in patterns:
        columns = [[cell(".", 0, 0)] + [cell("-", 0, 0)] * 63] * channels
        for index, (instrument, volume, text) in enumerate(pattern):
            words = text.split()
            assert 64 % len(words) == 0, text
            columns[index] = [cell(word, 1 + instruments.index(instrument), volume) for word in words] * (64 // len(words))
        rows = b"".join(b"".join(row) for row in zip(*columns))
        out += struct.pack("<IBHH", 9, 0, 64, len(rows)) + rows
    path.write_bytes(out + b"".join(instrument.to_xm() for instrument in instruments))


def each_bar(rhythm, *chords):
    """The rhythm once for each chord, with each digit in it made into that note of the chord."""
    fill = lambda word, notes: notes[int(word)] if word.isdigit() else word
    return " ".join(fill(word, chord.split()) for chord in chords for word in rhythm.split())


def echo(text, rows=3):
    words = text.split()
    return " ".join(words[-rows:] + words[:-rows])


KICK = Instrument("kick", mix((thump(0.25, 170, 52, 16), 1), (dying(noise(0.02), 250), 0.25)))
SNARE = Instrument("snare", mix((dying(band(noise(0.25, 2), 3000, 0.6), 20), 1), (thump(0.2, 260, 180, 28), 0.6)))
HAT = Instrument("hat", dying(band(noise(0.12, 3), 7000, 1.5), 45))
CYMBAL = Instrument("cymbal", dying(band(noise(1.0, 4), 6000, 1.0), 4.5))
