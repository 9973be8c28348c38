"""Paints a course's ground, and cuts it into tiles. Points are complex numbers, in pixels."""

import numpy as np

from clay import picture

TILE = 16
# Tiled's bits for a tile that is mirrored left to right, top to bottom, and across its diagonal.
FLIP_X, FLIP_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29
KERB = 60


def pattern(*marks):
    """Level dashes, each an x, a y and a length."""
    mask = np.zeros((TILE, TILE), bool)
    for x, y, length in marks:
        mask[y, x:x + length] = True
    return mask


PATTERNS = {
    "grit": pattern((2, 1, 1), (10, 3, 1), (6, 6, 1), (14, 8, 1), (1, 10, 1), (9, 12, 1), (4, 14, 1)),
    "tufts": pattern((2, 2, 1), (4, 2, 1), (2, 3, 3), (10, 10, 1), (12, 10, 1), (10, 11, 3), (12, 4, 1), (4, 12, 1)),
    "waves": pattern((2, 3, 4), (1, 4, 2), (10, 11, 4), (9, 12, 2)),
}


class Road:
    """Straights and arcs. Like pieces are painted alike, so that they share tiles."""

    def __init__(self, course):
        corners = [complex(x, y) * TILE for x, y, _ in course.corners]
        self.arcs = []
        for n, (corner, (*_, radius)) in enumerate(zip(corners, course.corners)):
            into, out = corner - corners[n - 1], corners[(n + 1) % len(corners)] - corner
            into, turn, radius = into / abs(into), np.angle(out / into), radius * TILE
            first = corner - into * radius * np.tan(abs(turn) / 2)
            self.arcs.append((first + into * 1j * np.sign(turn) * radius, first, turn))
        ends = [center + (first - center) * np.exp(1j * turn) for center, first, turn in self.arcs]
        self.straights = [(ends[n - 1], first) for n, (_, first, _) in enumerate(self.arcs)]
        self.inward = np.sign(sum(turn for *_, turn in self.arcs))
        self.size = (int(max(c.real for c in corners)) + 256, int(max(c.imag for c in corners)) + 256)

        line = []
        for (start, end), (center, first, turn) in zip(self.straights, self.arcs):
            line.extend(np.linspace(start, end, round(abs(end - start)), endpoint=False))
            steps = np.linspace(0, turn, round(abs(turn * (first - center))), endpoint=False)
            line.extend(center + (first - center) * np.exp(1j * steps))
        # The middle of the road at every pixel, from the start line.
        self.line = np.roll(line, -np.argmin(abs(np.array(line) - complex(*course.start) * TILE)))

    def heading(self, along):
        step = self.line[(along + 1) % len(self.line)] - self.line[along % len(self.line)]
        return step / abs(step)

    def beside(self, along, right):
        return self.line[along % len(self.line)] + self.heading(along) * 1j * right

    def nearest(self, point):
        return int(np.argmin(abs(self.line - point)))

    def measure(self, points):
        """How far each point is to the right of the road's middle, and how far along its stripes."""
        right, along = np.full(points.shape, 9998.0), np.zeros(points.shape)

        def offer(is_beside, distance, stripes):
            is_nearer = is_beside & (abs(distance) < abs(right))
            right[is_nearer], along[is_nearer] = distance[is_nearer], stripes[is_nearer]

        for start, end in self.straights:
            ahead = (end - start) / abs(end - start)
            local, steps = (points - start) / ahead, complex(round(ahead.real), round(ahead.imag))
            offer(abs(local.real - abs(end - start) / 2) <= abs(end - start) / 2 + 0.01, local.imag,
                  (points * steps.conjugate()).real * (0.5 if steps.real and steps.imag else 1))
        for center, first, turn in self.arcs:
            local = (points - center) / ((first - center) * np.exp(0.5j * turn))
            angle, radius = abs(np.angle(local)), abs(first - center)
            offer(angle <= abs(turn) / 2, (1 - abs(local)) * radius * np.sign(turn), angle * radius)
        return right.round(3), along.round(3)


def orientations(tile):
    """Each way that Tiled can show a tile, with its bits."""
    for bits, turned in ((0, tile), (TRANSPOSE, tile.T)):
        yield from ((bits, turned), (bits | FLIP_X, turned[:, ::-1]), (bits | FLIP_Y, turned[::-1]),
                    (bits | FLIP_X | FLIP_Y, turned[::-1, ::-1]))


def cut(course, road):
    """The tiles, each a picture and whether it is off the road, and the rows of cells, from 0."""
    y, x = np.mgrid[:road.size[1], :road.size[0]] + 0.5
    right, along = road.measure(x + 1j * y)
    paints, plan = [], np.zeros(x.shape, np.uint8)

    def paint(where, color):
        if color not in paints:
            paints.append(color)
        plan[where] = paints.index(color)

    is_inside, everywhere = right * road.inward > 0, np.ones(x.shape, bool)
    for side, bands in ((is_inside, course.inside), (~is_inside, course.outside), (everywhere, course.road)):
        for reach, *turns in reversed(bands):
            band, length = side & (abs(right) < reach), 16 if reach in (KERB, 97) else 32
            for n, color in enumerate(turns):
                paint(band & ((along + length / 2) // length % len(turns) == n), color)
    local = (x + 1j * y - road.line[0]) / road.heading(0)
    on_line = (abs(local.real) < 12) & (abs(local.imag) < 48)
    paint(on_line, course.road[2][1])
    paint(on_line & (((local.real + 12) // 8 + local.imag // 8) % 2 == 0), course.road[3][1])

    def finished(tile):
        colors, pixels = [], np.zeros(tile.shape, int)
        for n in np.unique(tile):
            base, marks, color = paints[n] if isinstance(paints[n], tuple) else (paints[n], None, paints[n])
            pixels[tile == n] = len(colors) + (PATTERNS[marks][tile == n] if marks else 0)
            colors += [base, color]
        return picture(pixels, colors)

    tiles, known, rows = [], {}, []
    for top in range(0, road.size[1], TILE):
        rows.append([])
        for left in range(0, road.size[0], TILE):
            box = np.s_[top:top + TILE, left:left + TILE]
            tile, is_rough = plan[box], bool((abs(right[box]) < KERB).mean() < 0.3)
            if (tile.tobytes(), is_rough) not in known:
                for bits, turned in orientations(tile):
                    known.setdefault((turned.tobytes(), is_rough), len(tiles) | bits)
                tiles.append((finished(tile), is_rough))
            rows[-1].append(known[tile.tobytes(), is_rough])
    return tiles, rows


def markings():
    """Four frames of the left half of a boost pad, and then of a ramp. Both lead to the right."""
    y, x = np.mgrid[:TILE, :TILE]
    fire, ice = [0xE83020, 0xFF8020, 0xFFD030, 0xFFFFD0], [0x2048D0, 0x2890F8, 0x60E0FF, 0xFFFFFF]
    pads = [picture(np.where(y < 2, 3, (x - y - 4 * n) % 16 // 4), fire) for n in range(4)]
    return pads + [picture((x + abs(y - 7.5).astype(int) - 4 * n) % 16 // 4, ice) for n in range(4)]
