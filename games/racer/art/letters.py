"""Fat, leaning capitals for the title and the HUD."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from clay import INK, picture, sheet

# The strokes of each, as x and y on a grid of 4 by 8.
STROKES = {
    "A": "08 02 10 30 42 48,05 45", "B": "08 00 30 41 43 34 45 47 38 08,04 34",
    "D": "00 20 42 46 28 08 00", "F": "08 00 40,04 34", "G": "40 10 01 07 18 38 47 44 34",
    "H": "00 08,40 48,04 44", "I": "00 08", "L": "00 08 38", "N": "08 00 48 40",
    "O": "10 30 41 47 38 18 07 01 10", "P": "08 00 30 41 44 35 05",
    "R": "08 00 30 41 43 34 04,24 48", "S": "40 10 01 03 14 34 45 47 38 08", "T": "00 40,20 28",
    "U": "00 07 18 38 47 40", "!": "00 04,08 08", " ": "", "1": "01 20 28",
    "2": "01 10 30 41 43 07 08 48", "3": "00 30 41 43 34 45 47 38 08,24 34", "4": "10 05 45,40 48",
    "5": "40 00 04 34 45 47 38 08", "6": "30 10 01 07 18 38 47 45 34 04",
}
GOLD = [0xFFFFD0, 0xFFE860, 0xFFC020, 0xF88020]
ICE = [0xFFFFFF, 0xD0F4FF, 0x80D0FF, 0x4890F0]
FIRE = [0xFFE0C0, 0xFF9860, 0xF85040, 0xD02050]
LIME = [0xF0FFD0, 0xB0F860, 0x58D848, 0x20A858]
FINE = 8


def word(text, height, shades, rim=2):
    """Shaded from top to bottom, with an outline and a shadow."""
    pen_width = height * FINE * 0.25
    down = (height * FINE - pen_width) / 8
    across, left = down * 1.35, 4 * FINE + pen_width / 2
    mask = Image.new("L", ((len(text) + 1) * height * FINE, (height + 10) * FINE))
    pen = ImageDraw.Draw(mask)
    for letter in text:
        strokes = [[(int(x), int(y)) for x, y in it.split()] for it in STROKES[letter].split(",")]
        for stroke in filter(None, strokes):
            line = [(left + x * across + (8 - y) * down * 0.2, 4 * FINE + pen_width / 2 + y * down) for x, y in stroke]
            pen.line(line, 255, round(pen_width))
            for at in line:
                pen.circle(at, pen_width / 2, 255)
        left += max((x for it in strokes for x, _ in it), default=0) * across + pen_width + FINE * 1.5
    face = np.array(mask.reduce(FINE)) > 127
    grown = np.array(mask.filter(ImageFilter.BoxBlur(rim * FINE * 0.9)).reduce(FINE)) > 12
    rows = np.clip((np.arange(len(face)) - 4) * len(shades) // height, 0, len(shades) - 1)
    pixels = np.where(face, rows[:, None] + 2, grown | np.roll(grown, rim - 1, 0))
    image = picture(pixels, [None, INK, *shades])
    return image.crop(image.getbbox())


def cell(size, *placed):
    """Words with the middle of their top at a point."""
    image = Image.new("RGBA", size)
    for part, x, y in placed:
        image.alpha_composite(part, (x - part.width // 2, y))
    return image


def pictures():
    yield "title", cell((156, 64), (word("TURBO", 30, GOLD), 76, 0), (word("TAILS", 26, FIRE), 84, 31))
    calls = [("3", FIRE), ("2", FIRE), ("1", GOLD), ("GO!", LIME)]
    words = [word(text, 36, shades) for text, shades in calls]
    words += [word("FINAL LAP", 18, ICE), word("FINISH!", 26, GOLD)]
    yield "calls", sheet([cell((156, 44), (it, 78, 22 - it.height // 2)) for it in words], 1)
    places = []
    for n, (ending, shades) in enumerate(zip("ST ND RD TH TH TH".split(), [GOLD, ICE, FIRE] + [ICE[1:]] * 3)):
        places.append(cell((56, 36), (word(str(n + 1), 28, shades), 15, 1), (word(ending, 12, shades, 1), 40, 19)))
    yield "places", sheet(places)
