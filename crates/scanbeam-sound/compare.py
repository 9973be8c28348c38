#!/usr/bin/env python3
"""Compares what the mixer plays with what other programs make of the same files.

usage: compare.py SCANBEAM FILE...

Modules are compared with `openmpt123 --render`, and recordings with `sox`. Both sounds are cut into
spectra of 64 ms, in bands a semitone wide. The figure is the correlation of the square roots of
their strengths, over each five seconds: the mean, and the worst. The control is the same mean with
our sound a semitone out. It needs numpy.
"""

import subprocess
import sys
import tempfile
import wave
from pathlib import Path

import numpy as np

RATE, FRAME, HOP = 32_000, 2048, 512
STRETCH = 5 * RATE // HOP
EDGES = np.round(260 * 2 ** (np.arange(57) / 12) * FRAME / RATE).astype(int)
EDGES = np.concatenate([np.arange(3, EDGES[0]), EDGES])
MEAN_MATCH, WORST_MATCH = 0.95, 0.85


def reference(path):
    if path.suffix.lower() in (".mod", ".xm", ".s3m", ".it"):
        command = ["openmpt123", "--quiet", "--batch", "--stdout", "--no-float", "--subsong", "0"]
        command += ["--channels", "1", "--samplerate", str(RATE), "--filter", "2", "--", path]
    else:
        command = ["sox", "-V1", path, "-t", "s16", "-r", str(RATE), "-c", "1", "-"]
    return np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, "<i2")


def played(scanbeam, path):
    with tempfile.TemporaryDirectory() as folder:
        out = f"{folder}/out.wav"
        subprocess.run([scanbeam, "inspect", path, "--wav", out], capture_output=True, check=True)
        with wave.open(out) as file:
            return np.frombuffer(file.readframes(file.getnframes()), "<i2")


def spectra(samples, length):
    samples = np.pad(samples[:length].astype("f4"), (FRAME, FRAME + max(0, length - len(samples))))
    frames = np.lib.stride_tricks.sliding_window_view(samples, FRAME)[::HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(FRAME))) ** 2
    return np.add.reduceat(power, EDGES, axis=1)[:, :-1] ** 0.25


def matches(ours, theirs):
    """The correlation of each stretch in which either is heard."""
    heard = 0.05 * theirs.mean()
    for start in range(0, max(1, len(ours) - STRETCH // 2), STRETCH):
        mine = ours[start : start + STRETCH]
        # openmpt123 rounds each tick down to whole samples, so it runs up to 0.3% fast.
        others = [theirs[start - early :][: len(mine)] for early in range(2 + start // 300) if early <= start]
        if max(mine.mean() / ours.mean() * theirs.mean(), others[0].mean()) > heard:
            yield max(np.nan_to_num(np.corrcoef(mine.ravel(), other.ravel())[0, 1]) for other in others)


def compare(name, ours, theirs):
    length = max(len(ours), len(theirs))
    mine, other = spectra(ours, length), spectra(theirs, length)
    figures, control = list(matches(mine, other)), np.mean(list(matches(np.roll(mine, 1, axis=1), other)))
    is_match = np.mean(figures) >= MEAN_MATCH and min(figures) >= WORST_MATCH
    print(
        f"{name:32} {len(ours) / RATE:6.1f} s of {len(theirs) / RATE:6.1f}  mean {np.mean(figures):.3f}  "
        f"worst {min(figures):.3f}  control {control:.3f}  {'' if is_match else 'DIFFERS'}"
    )
    return is_match


if __name__ == "__main__":
    scanbeam, *files = sys.argv[1:]
    results = [compare(file.name, played(scanbeam, file), reference(file)) for file in map(Path, files)]
    print(f"{sum(results)} of {len(results)} match")
    sys.exit(not all(results))
