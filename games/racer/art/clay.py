"""Models built from rounded lumps, and photographed as outlined pixel art.

A unit is a pixel. x is to the right, y is up, and z is away from the camera. A material is a list
of colours from dark to light.
"""

import numpy as np
from PIL import Image

INK = 0x1C1430
LIGHT = np.array([-0.5, 0.75, -0.43])
POINTS_PER_PIXEL = 36
SAMPLES = 3


def rgba(color):
    return (color >> 16, color >> 8 & 255, color & 255, 255)


def rotation(pitch=0, yaw=0, roll=0):
    """Rolls, then pitches, then yaws, in degrees. A positive yaw turns the front to the right."""
    (a, b, c), (x, y, z) = (f(np.radians([pitch, yaw, roll])) for f in (np.cos, np.sin))
    return (
        np.array([[b, 0, y], [0, 1, 0], [-y, 0, b]])
        @ np.array([[1, 0, 0], [0, a, -x], [0, x, a]])
        @ np.array([[c, -z, 0], [z, c, 0], [0, 0, 1]])
    )


def sphere(count):
    """Points spread evenly over a unit sphere."""
    n = np.arange(count) + 0.5
    y, turn = 1 - 2 * n / count, n * np.pi * (3 - 5**0.5)
    ring = np.sqrt(1 - y * y)
    return np.stack([ring * np.cos(turn), y, ring * np.sin(turn)], 1)


class Model:
    def __init__(self):
        self.parts, self.materials = [], []

    def lump(self, at, radii, material, square=(2, 2), taper=0, turn=(0, 0, 0), paint=None):
        """A ball, which `square` makes boxier from above and from the side, and `taper` pointed.

        `paint` is a second material, and a test of x, y and z from the middle for where it goes.
        """
        radii, (a, b) = np.ones(3) * radii, square
        points = sphere(int(12 * np.prod(np.sort(radii)[1:]) * POINTS_PER_PIXEL * max(a, b) ** 0.4))

        def size(p):
            x, y, z = np.abs(p).T
            return ((x**a + z**a) ** (b / a) + y**b) ** (1 / b)

        points /= size(points)[:, None]
        normals = np.stack([size(points + step) - 1 for step in np.eye(3) * 1e-4], 1) / radii
        normals /= np.linalg.norm(normals, axis=1)[:, None]
        points[:, ::2] *= 1 - taper * (points[:, 1:2] + 1) / 2
        normals[:, 1] += taper * radii[0] / radii[1] / 2
        normals /= np.linalg.norm(normals, axis=1)[:, None]
        points *= radii
        kinds = np.full(len(points), self.number(material))
        if paint:
            kinds[paint[1](*points.T)] = self.number(paint[0])
        turned = rotation(*turn).T
        self.parts.append((points @ turned + at, normals @ turned, kinds))

    def pair(self, at, radii, material, turn=(0, 0, 0), **shape):
        """A lump, and its like on the other side."""
        for side in (1, -1):
            mirrored = (turn[0], turn[1] * side, turn[2] * side)
            self.lump((at[0] * side, *at[1:]), radii, material, turn=mirrored, **shape)

    def rope(self, start, end, radii, material):
        """A row of balls, whose radius goes from the first of `radii` to the second."""
        start, end = np.array(start), np.array(end)
        for t in np.linspace(0, 1, int(np.linalg.norm(end - start) / min(radii) * 2) + 2):
            self.lump(start + (end - start) * t, radii[0] + (radii[1] - radii[0]) * t, material)

    def number(self, material):
        if material not in self.materials:
            self.materials.append(material)
        return self.materials.index(material)

    def photo(self, size, foot, yaw=0, pitch=12, ink=INK, zoom=1):
        """A picture with the model's origin `foot` pixels above the middle of its bottom edge."""
        (width, height), view = size, (rotation(pitch=-pitch) @ rotation(yaw=yaw)).T
        points, normals, kinds = (np.concatenate(column) for column in zip(*self.parts))
        points, normals = points @ view * zoom, normals @ view
        x = np.floor((points[:, 0] + width / 2) * SAMPLES).astype(int)
        y = np.floor((height - foot - points[:, 1]) * SAMPLES).astype(int)
        seen = (x >= 0) & (x < width * SAMPLES) & (y >= 0) & (y < height * SAMPLES)
        order = np.flatnonzero(seen & (normals[:, 2] < 0.2))
        order = order[np.argsort(-points[order, 2])]

        colors = [None, ink, *dict.fromkeys(sum(self.materials, []))]
        tones = [[colors.index(m[min(n, len(m) - 1)]) for n in range(4)] for m in self.materials]
        tone = np.digitize(normals[order] @ LIGHT, [0.12, 0.66, 0.95])
        fine = np.zeros((height * SAMPLES, width * SAMPLES), int)
        depth = np.full(fine.shape, 999.0)
        fine[y[order], x[order]] = np.array(tones)[kinds[order], tone]
        depth[y[order], x[order]] = points[order, 2]

        blocks = (height, SAMPLES, width, SAMPLES)
        votes = [(fine == n).reshape(blocks).sum((1, 3)) for n in range(len(colors))]
        pixels = np.argmax(votes, 0)
        depth = np.where(pixels > 0, depth.reshape(blocks).min((1, 3)), 999)
        around = np.pad(depth, 1, constant_values=999)
        nearest = np.min([around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]], 0)
        pixels[depth - nearest > 9] = 1
        return picture(pixels, colors)


def picture(pixels, colors):
    """An array of places in `colors`, in which `None` is transparent."""
    table = [(0, 0, 0, 0) if color is None else rgba(color) for color in colors]
    return Image.fromarray(np.array(table, np.uint8)[pixels])


def sheet(frames, columns=None):
    columns, (width, height) = columns or len(frames), frames[0].size
    whole = Image.new("RGBA", (width * columns, height * -(-len(frames) // columns)))
    for n, frame in enumerate(frames):
        whole.paste(frame, (n % columns * width, n // columns * height))
    return whole
