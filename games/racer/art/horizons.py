"""Each track's sky, far hills and near hills, of 16 colours at most. All join up end to end."""

import numpy as np

from clay import picture

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


class Strip:
    def __init__(self, width, height, seed):
        self.y, self.x = np.mgrid[:height, :width]
        self.up, self.width = height - 1 - self.y, width
        self.dither = BAYER[self.y % 4, self.x % 4]
        self.pixels, self.colors = np.zeros((height, width), int), [None]
        self.random = np.random.default_rng(seed)

    def paint(self, where, color):
        if color not in self.colors:
            self.colors.append(color)
        self.pixels[where] = self.colors.index(color)

    def shade(self, where, amount, colors):
        """Goes through `colors` as `amount` goes from 0 to 1, dithering where they meet."""
        step = np.clip(amount * len(colors) + (self.dither - 0.5) * 0.6, 0, len(colors) - 1).astype(int)
        for n, color in enumerate(colors):
            self.paint(where & (step == n), color)

    def beside(self, x):
        """How far each pixel is to the right of `x`, the short way round."""
        return (self.x - x + self.width / 2) % self.width - self.width / 2

    def noise(self, step, along=None):
        """From -1 to 1, with a corner every `step` pixels."""
        knots = np.arange(0, self.width, step)
        values = self.random.uniform(-1, 1, len(knots))
        return np.interp(self.x if along is None else along, knots, values, period=self.width)

    def disc(self, x, up, radius):
        return np.hypot(self.beside(x), self.up - up) < radius

    def cloud(self, x, base, length, colors):
        for rise, spread, count in ((0.2, 0.22, 3), (0.1, 0.4, 5), (0.02, 0.5, 7)):
            for t in np.linspace(-spread, spread, count):
                r = (1.1 - abs(t)) * self.random.uniform(0.11, 0.17) * length
                at, up = x + t * length, base + rise * length + self.random.uniform(-2, 2)
                puff = self.disc(at, up, r) & (self.up >= base)
                for n, color in enumerate(colors):
                    self.paint(puff & self.disc(at - n * r / 7, up + n * r / 4.5, r) & (self.up >= base + 2 * n), color)

    def peak(self, x, height, slope, rock, cap=None, cut=999):
        """A mountain lit from the left. `rock` and `cap` are a dark and a light colour."""
        aside = self.beside(x)
        body = self.up < np.minimum(height - abs(aside) * slope + self.noise(8) * 2.2, cut + self.noise(4))
        spine = self.noise(4, self.up) * 3 + (height - self.up) * 0.22
        gullies = self.noise(4, aside / (height + 6 - np.minimum(self.up, height)) * 14) > 0.5
        lit = (aside < spine) & ~gullies
        capped = self.up > height * 0.55 + self.noise(4) * 4
        for where, colors in ((body, rock), (body & capped, cap or rock)):
            self.paint(where, colors[0])
            self.paint(where & lit, colors[1])

    def mesa(self, x, half, height, colors):
        aside = self.beside(x)
        edge = half + np.maximum(height * 0.45 - self.up, 0) * 1.5 + self.noise(4, self.up) * 1.3
        body = (abs(aside) < edge) & (self.up < height + self.noise(16) * 1.2)
        lit = (aside < -edge * 0.3 + self.noise(4, self.up) * 2) & (self.noise(2) < 0.6)
        self.paint(body, colors[1])
        self.paint(body & ((self.up + self.noise(32)) % 7 < 1.5), colors[0])
        self.paint(body & (lit | ~np.roll(body, 1, 0)), colors[2])

    def image(self):
        return picture(self.pixels, self.colors)


def strips(seed, sky_colors):
    sky = Strip(768, 116, seed)
    sky.shade(sky.up >= 0, sky.y / 116, sky_colors)
    return sky, Strip(1024, 56, seed + 1), Strip(768, 24, seed + 2)


def cove():
    sky, far, near = strips(1, [0x2068E0, 0x2880F0, 0x3898F8, 0x50B0F8, 0x70C8F8, 0x98E0F8, 0xC8F0F8])
    sky.paint(sky.disc(560, 74, 17) & (sky.dither < 0.4), 0xC8F0F8)
    sky.paint(sky.disc(560, 74, 12), 0xFFFFD8)
    for x, base, length in ((40, 12, 90), (190, 50, 56), (300, 10, 110), (400, 62, 40), (500, 22, 70),
                            (650, 40, 64), (745, 66, 36), (100, 70, 28)):
        sky.cloud(x, base, length, [0xA0C8F0, 0xD8ECFF, 0xFFFFFF])
    for x, height in ((130, 26), (215, 30), (470, 24), (510, 34), (760, 22), (850, 38), (890, 26)):
        far.peak(x, height, 0.6, [0x58A0D0, 0x78C0D8])
    far.peak(170, 62, 0.75, [0x388898, 0x58B898], [0x6070A8, 0x9898C0], cut=48)
    for x, half, height in ((20, 46, 11), (270, 60, 15), (340, 34, 9), (520, 70, 13), (640, 30, 8)):
        top = height * (1 - (near.beside(x) / half) ** 2) + abs(near.noise(4)) * 3
        near.shade(near.up < top, (top - near.up) / 11, [0x78D078, 0x40A870, 0x288870])
        near.paint((near.up < 2) & (top > -3), 0xF8E8B8)
    return sky, far, near


def canyon():
    sky, far, near = strips(4, [0x402070, 0x682880, 0x983088, 0xC84080, 0xF05870, 0xFF8060, 0xFFA858, 0xFFD070])
    sky.paint(sky.disc(130, 34, 38) & (sky.dither < 0.3), 0xFFD070)
    sky.shade(sky.disc(130, 34, 31), (sky.up - 4) / 56, [0xFFE080, 0xFFF0A8, 0xFFFFD8])
    for _ in range(26):
        x, up, half = sky.random.uniform((0, 26, 20), (768, 92, 60))
        streak = abs(sky.up - up) < 2.6 * (1 - (sky.beside(x) / half) ** 2) + sky.noise(16) * 0.7
        sky.paint(streak, 0x983088 if up > 55 else 0xF05870)
        sky.paint(streak & ~np.roll(streak, -1, 0), 0xFF8060 if up > 55 else 0xFFF0A8)
    far.paint(far.up < 9 + far.noise(32) * 5 + far.noise(8), 0xE87868)
    for x, half, height in ((30, 24, 38), (72, 5, 31), (200, 16, 30), (228, 4, 42), (350, 44, 28), (480, 12, 46),
                            (590, 34, 34), (645, 6, 26), (760, 20, 44), (900, 40, 30)):
        far.mesa(x, half, height, [0x883868, 0xA04868, 0xE07060])
    for x in range(0, 768, 96):
        near.mesa(x + near.random.uniform(-25, 25), *near.random.uniform((5, 7), (24, 17)), [0x682850, 0x803050, 0xC85850])
    near.paint(near.up < 3 + near.noise(16) * 2, 0xC85850)
    return sky, far, near


def ridge():
    sky, far, near = strips(7, [0x080828, 0x101040, 0x181858, 0x202870, 0x303C88, 0x4858A8])
    for waves, middle in ((3, 56), (2, 40)):
        turn = sky.x * 2 * np.pi / 768
        above = sky.up - middle - 13 * np.sin(turn * waves + waves) - 5 * np.sin(turn * 11)
        glow = np.where(above < 0, 1 + above / 3, 1 - above / (27 + sky.noise(3) * 8))
        glow *= 0.8 + 0.25 * np.sin(turn * 5 + waves * 2)
        sky.shade(glow > 0.08 + sky.dither * 0.2, glow, [0x382878, 0x403898, 0x2868A0, 0x20A0A0, 0x40D8A8, 0x98F8C8])
    sky.paint((sky.random.random(sky.x.shape) < 0.004) & (sky.up > 20), 0xF0F8FF)
    sky.paint(sky.disc(200, 80, 10) & ~sky.disc(195, 83, 9), 0xF0F8FF)
    for x in far.random.permutation(16) * 64:
        far.peak(x + far.random.uniform(-20, 20), far.random.uniform(22, 46), 0.8,
                 [0x283070, 0x404C98], [0x6878C0, 0xB8D0F8])
    for x in range(0, 768, 5):
        height = near.random.uniform(6, 13) + 5 * np.sin(x * np.pi / 96)
        tree = abs(near.beside(x)) < (height - near.up) * 0.33 + near.up % 3 * -0.4 + 0.6
        near.paint(tree, (0x182858, 0x203C68)[x % 2])
    near.paint(near.up < 2.5 + near.noise(32) * 1.5, 0x6878C0)
    return sky, far, near


def pictures():
    for track in (cove, canyon, ridge):
        for name, strip in zip(("sky", "far", "near"), track()):
            yield f"horizons/{track.__name__}-{name}", strip.image()
