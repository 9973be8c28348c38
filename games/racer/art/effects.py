"""Three frames each of a flame, smoke, blue sparks and gold sparks, for a kart's right side."""

import numpy as np

from clay import picture, sheet

Y, X = np.mgrid[:24, :24] - 11.5
FIRE, ICE = [0xE83020, 0xFF9020, 0xFFE060, 0xFFFFFF], [0x2060F0, 0x40B8FF, 0xB0F0FF, 0xFFFFFF]


def glow(heat, colors):
    return picture(np.digitize(heat, [0, 0.22, 0.45, 0.68]), [None, *colors])


def flame(n):
    spikes = 1 + 0.16 * np.sin(np.arctan2(Y, X) * 7 + n * 2)
    return glow(1 - np.hypot(X - Y * 0.15, np.where(Y > 0, Y * 0.65, Y)) / ((5.4, 6.6, 6)[n] * spikes), FIRE)


def smoke(n):
    pixels = np.zeros(X.shape, int)
    for x, y, radius in ((-3 + n, 1 + n, 3 + n * 0.6), (1 + n * 2, 3 + n, 2.6 + n), (5 + n, -2 - n, 2.6 - n * 0.5)):
        puff = np.hypot(X - x, Y - y) < radius
        pixels[puff] = 1 + (np.hypot(X - x + 1, Y - y + 1.5) < radius)[puff]
    return picture(pixels, [None, 0xB8C0D8, 0xFFFFFF])


def sparks(n, colors):
    heat, random = 1 - np.hypot(X, Y - 2) / 5, np.random.default_rng(n)
    for degrees in range(-110, 110, 42):
        local = (X + 1j * (Y - 2)) * np.exp(-1j * np.radians(degrees + random.uniform(-16, 16)))
        ray = 1 - local.real / random.uniform(9, 15) - abs(local.imag) / 2.2
        heat = np.maximum(heat, np.where(local.real > 0, ray, -1))
    return glow(heat, colors)


def pictures():
    kinds = (flame, smoke, lambda n: sparks(n, ICE), lambda n: sparks(n, FIRE))
    yield "effects", sheet([kind(n) for kind in kinds for n in range(3)])
