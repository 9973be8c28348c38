"""What stands beside the tracks, and the coins on them."""

import numpy as np
from PIL import Image, ImageDraw

from clay import INK, Model, rgba, rotation, sheet
from letters import word

LEAF = [0x106848, 0x28A848, 0x78D850, 0xC0F070]
WOOD = [0x684030, 0xA87040, 0xD8A060]
RED = [0x981838, 0xE83040, 0xFF7868]
WHITE = [0xA8B0D0, 0xF0F0F8, 0xFFFFFF]
BLUE = [0x1840A0, 0x2880F0, 0x78C8FF]
GOLD = [0xC07010, 0xF8B820, 0xFFE060, 0xFFFFD0]
DARK = [0x2C2844, 0x403C5C, 0x605C80]
CLAY = [0x782840, 0xB84840, 0xF08850]
SNOW = [0x6878C0, 0xA8C0F0, 0xE0F0FF]
FIR = [0x103048, 0x185860, 0x288878]
GLOW = [0xFFD060, 0xFFF0A8]
DRUM = (2, 8)


def bands(material, height):
    return material, lambda x, y, z: y // height % 2 == 0


def palm(m):
    for t in np.linspace(0, 1, 13):
        m.lump((-6 + 12 * t * t, 3 + 66 * t, 0), (5 - 2 * t, 4, 5 - 2 * t), WOOD, square=(2, 4), taper=-0.25)
    for n, yaw in enumerate(range(10, 370, 40)):
        for t in np.linspace(0.08, 1, 15):
            rise = (30, 15)[n % 2]
            at = rotation(yaw=yaw) @ (0, rise * t - 30 * t * t, 31 * t) + (6, 74, 0)
            width = 1.4 + 4.6 * np.sin(t * 2.9)
            m.lump(at, (width, 1 + width / 3, 2.2), LEAF, turn=(-30 + 85 * t, yaw, 0))
    for x in (2, 9):
        m.lump((x, 66, -6), 3.4, WOOD[:2])
    return 84, 92


def bush(m):
    for x, y, r in ((-11, 7, 9), (11, 7, 9), (0, 12, 12), (-4, 5, 8)):
        m.lump((x, y, -y / 3), (r, r * 0.85, r), LEAF)
    for x, y in ((-12, 11), (-3, 18), (5, 12), (13, 9), (-5, 7)):
        m.lump((x, y + 1, -16), 2.2, [0xE84888, 0xFF98C0])
    return 44, 32


def parasol(m):
    m.lump((0, 18, 0), (1.2, 19, 1.2), WHITE, square=DRUM)
    wedges = (WHITE, lambda x, y, z: np.arctan2(z, x) // (np.pi / 5) % 2 == 0)
    m.lump((0, 38, 0), (27, 6.5, 27), RED, square=DRUM, taper=0.95, turn=(0, 0, 8), paint=wedges)
    m.lump((12, 5, -6), 5.5, BLUE, paint=(GOLD[:3], lambda x, y, z: abs(x + y) < 2.5))
    return 56, 52


def lighthouse(m):
    m.lump((0, 3, 0), (24, 8, 20), DARK, square=(3, 3))
    m.lump((0, 48, 0), (17, 44, 17), WHITE, square=(2, 14), taper=0.38, paint=bands(RED, 15))
    m.lump((0, 92, 0), (15, 2, 15), DARK, square=DRUM)
    m.lump((0, 101, 0), (8, 8, 8), GLOW, square=DRUM, paint=(DARK, lambda x, y, z: abs(abs(x) - 3.5) < 0.6))
    m.lump((0, 114, 0), (13, 6, 13), RED, square=DRUM, taper=0.95)
    for y, z in ((17, -16), (54, -13.5)):
        m.lump((0, y, z), (3, 5, 1.5), DARK, square=(4, 4))
    return 52, 128


def sailboat(m):
    m.lump((0, 4, 0), (22, 5, 8), RED, square=(2, 4), taper=-0.3, paint=(WHITE, lambda x, y, z: y > 2))
    m.lump((2, 34, 0), (1, 28, 1), WOOD, square=DRUM)
    m.lump((-7, 36, 3), (14, 23, 2), WHITE, square=DRUM, taper=0.95, turn=(0, 0, -10), paint=bands(BLUE, 12))
    m.lump((11, 31, 3), (9, 18, 2), GOLD[:3], square=DRUM, taper=0.95, turn=(0, 0, 14))
    return 60, 68


def balloon(m):
    gores = (GOLD[:3], lambda x, y, z: np.arctan2(z, x) // (np.pi / 6) % 2 == 0)
    m.lump((0, 98, 0), (15, 23, 15), RED, taper=-0.7, paint=gores)
    m.pair((3, 72, 0), (0.6, 5, 0.6), DARK, square=DRUM)
    m.lump((0, 66, 0), (4.5, 3.5, 4.5), WOOD, square=(5, 5))
    return 52, 128


def cactus(m):
    skin = [0x184848, 0x307850, 0x80B058]
    ribs = (skin[:1] + skin[:2], lambda x, y, z: abs(abs(x) - 2) < 0.6)
    m.lump((0, 31, 0), (6.5, 33, 6.5), skin, square=(2, 5), paint=ribs)
    for side, y in ((-1, 22), (1, 31)):
        m.rope((0, y, 0), (13 * side, y + 2, 0), (4, 4), skin)
        m.lump((14.5 * side, y + 12, 0), (4.4, 13, 4.4), skin, square=(2, 4))
    m.lump((1, 64, -2), (3, 2, 3), [0xE84888, 0xFF98C0])
    return 44, 72


def boulder(m):
    for at, radii, roll in (((-5, 9, 2), (14, 13, 12), 12), ((12, 5, -5), (9, 7, 8), -15), ((-14, 2, -10), 5, 30)):
        m.lump(at, radii, CLAY, square=(3, 3), taper=0.2, turn=(0, 30, roll))
    return 48, 30


def hoodoo(m):
    strata = ([0x903848, 0xD06848, 0xFFB068], lambda x, y, z: (y + x / 8) % 11 < 3)
    for x, y, radii in ((0, 14, (26, 18, 20)), (2, 42, (18, 18, 15)), (-1, 68, (13, 16, 11)), (1, 88, (19, 8, 14))):
        m.lump((x, y, 0), radii, CLAY, square=(3, 4), taper=0.25, turn=(0, 25, x * 2), paint=strata)
    return 60, 104


def water_tower(m):
    m.pair((13, 24, 0), (1.8, 26, 1.8), WOOD, (0, 0, 7), square=DRUM)
    m.pair((0, 24, 2), (1.1, 21, 1.1), WOOD, (0, 0, 38), square=DRUM)
    m.lump((0, 62, 0), (18, 15, 18), WOOD, square=(2, 12), paint=(DARK, lambda x, y, z: abs(abs(y) - 8) < 1))
    m.lump((0, 83, 0), (23, 7, 23), RED, square=DRUM, taper=0.95)
    return 52, 96


def pine(m):
    m.lump((0, 7, 0), (3.5, 9, 3.5), DARK, square=DRUM)
    for y, r in ((24, 26), (41, 21), (57, 16), (72, 11)):
        cap = (SNOW, lambda x, y, z: y > -4 + 2.2 * np.sin(np.arctan2(z, x) * 9))
        m.lump((0, y, 0), (r, 13, r), FIR, square=DRUM, taper=0.92 if r == 11 else 0.75, paint=cap)
    return 56, 92


def snowman(m):
    m.lump((0, 11, 0), 13, SNOW)
    m.lump((0, 29, 0), 9, SNOW)
    m.lump((0, 22, 0), (9.5, 2.4, 10), RED)
    m.lump((5, 17, -12), (2.2, 5, 1), RED, square=(4, 4))
    m.lump((0, 37, 0), (10, 1.2, 10), DARK, square=DRUM)
    m.lump((0, 42, 0), (6, 5, 6), DARK, square=DRUM)
    m.pair((3.2, 33, -8), 1.2, [INK])
    m.lump((1, 30.5, -10), (2.6, 1.3, 3), [0xF88428])
    m.pair((16, 21, 0), (1, 7, 1), WOOD, (0, 0, -55), square=DRUM)
    return 48, 54


def lamp(m):
    m.lump((0, 3, 0), (4.5, 4, 4.5), DARK, square=DRUM, taper=0.4)
    m.lump((0, 26, 0), (1.9, 25, 1.9), WHITE, square=DRUM, paint=(RED, lambda x, y, z: (y + x * 2) // 4 % 2 == 0))
    m.lump((0, 56, 0), (4.5, 6.5, 4.5), GLOW, square=(4, 6), taper=-0.4)
    m.lump((0, 65, 0), (9, 3.5, 9), SNOW, square=DRUM, taper=0.8)
    return 22, 74


def cabin(m):
    logs = ([0x402838, 0x684030], lambda x, y, z: y % 5 < 1.2)
    m.lump((0, 14, 0), (27, 16, 20), WOOD[:2], square=(14, 14), paint=logs)
    m.lump((0, 38, 0), (28, 10, 19), WOOD[:2], square=(14, 14), taper=0.9)
    m.pair((16, 39, -2), (22, 3.6, 23), SNOW, (0, 0, -36), square=(8, 4))
    panes = (DARK, lambda x, y, z: (abs(x) < 0.6) | (abs(y) < 0.6))
    m.pair((15, 19, -20), (6, 6, 1.5), GLOW, square=(9, 9), paint=panes)
    m.lump((0, 11, -20), (5, 11, 1.5), RED[:2], square=(9, 9))
    m.lump((17, 52, 4), (4, 8, 4), DARK, square=(8, 8))
    return 76, 68


def crystal(m):
    ice = [0x6040D0, 0x40A8F8, 0x90F8F8, 0xFFFFFF]
    for x, height, roll in ((0, 22, 4), (-9, 14, 26), (9, 12, -28)):
        m.lump((x, height - 3, -abs(x) / 2), (7, height, 7), ice, square=(1.1, 1.6), turn=(0, 15, roll))
    return 40, 46


def tyres(m):
    for n, material in enumerate((RED, WHITE, RED)):
        hole = (DARK[:1], lambda x, y, z: x * x + z * z < 20)
        m.lump((0, 3 + 5.6 * n, 0), (9, 3.2, 9), material, square=(2, 3), paint=hole)
    return 22, 24


def sign():
    """Points to the right."""
    image = Image.new("RGBA", (36, 36))
    pen = ImageDraw.Draw(image)
    for x in (6, 26):
        pen.rectangle((x, 20, x + 3, 35), rgba(WHITE[0]), rgba(INK))
    pen.rounded_rectangle((0, 0, 35, 23), 3, rgba(GOLD[2]), rgba(INK))
    pen.line((2, 22, 33, 22), rgba(GOLD[0]))
    for x in (5, 17):
        pen.polygon([(x, 3), (x + 6, 3), (x + 14, 11), (x + 6, 19), (x, 19), (x + 8, 11)], rgba(DARK[0]))
    return image


def gantry():
    m = Model()
    m.pair((88, 46, 0), (5, 48, 5), WHITE, square=(2, 14), paint=bands(RED, 10))
    m.pair((88, 98, 0), 6, GOLD[:3])
    checks = (DARK[:1], lambda x, y, z: (x // 6 + y // 6) % 2 == 0)
    m.lump((0, 80, 0), (84, 12, 2), WHITE[1:2], square=(20, 20), paint=checks)
    m.lump((0, 81, -4), (48, 14, 2), RED[:2], square=(14, 8))
    image, name = m.photo((192, 108), 2, pitch=0), word("TURBO", 16, [GOLD[2]], rim=1)
    image.alpha_composite(name, (96 - name.width // 2, 25 - name.height // 2))
    return image


def coin():
    m = Model()
    slot = (GOLD[:1], lambda x, y, z: (abs(x) < 1.2) & (abs(z) < 4.5) | (abs(np.hypot(x, z) - 7) < 0.5))
    m.lump((0, 0, 0), (9.5, 2, 9.5), GOLD[1:], square=(2, 6), turn=(90, 0, 0), paint=slot)
    return sheet([m.photo((22, 22), 11, yaw, pitch=0, ink=0x784010) for yaw in range(0, 180, 30)])


def cups():
    """Gold, silver and bronze."""
    frames = []
    for metal in (GOLD, [0x687098, 0xB0B8D8, 0xF0F0F8], [0x803820, 0xC87038, 0xF8B070]):
        m = Model()
        m.lump((0, 1, 0), (4, 1.3, 4), metal, square=DRUM)
        m.lump((0, 4, 0), (1.3, 3, 1.3), metal, square=DRUM)
        m.lump((0, 9, 0), (2.6, 4, 2.6), metal, square=(2, 5), taper=-1)
        m.pair((5.6, 10, 1), (1.3, 2, 1), metal)
        frames.append(m.photo((16, 16), 1, pitch=0))
    return sheet(frames)


def scenery():
    """Each picture by name."""
    found = {"sign": sign(), "gantry": gantry()}
    for build in (palm, bush, parasol, lighthouse, sailboat, balloon, cactus, boulder, hoodoo,
                  water_tower, pine, snowman, lamp, cabin, crystal, tyres):
        m = Model()
        size = build(m)
        found[build.__name__] = m.photo(size, 4, pitch=9)
    return found


def pictures():
    yield "coin", coin()
    yield "cups", cups()
