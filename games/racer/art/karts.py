"""The six drivers in their karts, seen from behind round to the front."""

from clay import INK, Model, sheet

# These are `YAWS` in src/view/karts.rs.
YAWS = [0, 8, 16, 26, 38, 52, 70, 90, 112, 135, 158, 180]
TYRE = [0x2C2844, 0x2C2844, 0x504C6C]
STEEL = [0x504C6C, 0x9CA4C0, 0xFFFFFF]
WHITE = [0x9CA4C0, 0xFFFFFF]
BLACK, GOLD, PINK = [INK], [0xFFD040], [0xFF98B0]
HEAD = 29


def kart(m, paint):
    stripe = (WHITE, lambda x, y, z: abs(x) < 2)
    m.lump((0, 7, 1), (12, 3.5, 19), paint, square=(4, 3))
    m.lump((0, 10, 14), (7.5, 4.5, 11), paint, square=(3, 2), turn=(10, 0, 0), paint=stripe)
    m.lump((0, 5, 23), (15, 1.8, 3.2), paint, square=(4, 3))
    m.pair((13, 7, 1), (4, 3.5, 6.5), paint, square=(3, 3))
    hub = (STEEL, lambda x, y, z: x * x + z * z < 13)
    m.pair((17.5, 7.5, -12), (7.5, 4.8, 7.5), TYRE, square=(2, 5), turn=(0, 0, 90), paint=hub)
    m.pair((15, 5.5, 14), (5.5, 3.5, 5.5), TYRE, square=(2, 5), turn=(0, 0, 90), paint=hub)
    m.lump((0, 10, -15), (7, 4, 4.5), STEEL[:2], square=(4, 4))
    bore = (BLACK, lambda x, y, z: x * x + z * z < 3)
    m.pair((6, 7.5, -20), (3, 4, 3), STEEL, square=(2, 6), turn=(-70, 0, 0), paint=bore)
    m.pair((8, 14, -17), (1, 4, 1.5), TYRE, square=(4, 4))
    m.lump((0, 18, -18), (14, 1.5, 3.6), paint, square=(8, 4), turn=(-14, 0, 0), paint=stripe)
    m.pair((14, 18, -18), (1.1, 3, 4.2), GOLD, square=(4, 4))
    m.lump((0, 17, 9), (4.5, 1, 4.5), TYRE, turn=(-55, 0, 0))


def driver(m, fur, limbs=None, eyes=(4.2, HEAD + 1, 6.2)):
    m.lump((0, 16, -3), (7, 7, 6), limbs or fur)
    for side in (1, -1):
        m.rope((6.5 * side, 19, -2), (4.5 * side, 17, 8), (2.6, 2.2), limbs or fur)
    m.lump((0, 21.5, -2), (7, 2, 6.5), GOLD)
    m.lump((0, HEAD, -2), (10.5, 8.5, 9), fur, square=(2, 2.3))
    m.pair(eyes, (1.4, 2.1, 1.4), BLACK)


def snout(m, fur, length, nose=BLACK):
    m.lump((0, HEAD - 3, 5), (5.5, 3.2, length), fur)
    m.lump((0, HEAD - 1.5, 4.6 + length), (1.7, 1.3, 1.3), nose)


def fox(m):
    fur = [0xC04818, 0xF88428, 0xFFB050]
    driver(m, fur)
    snout(m, WHITE, 5.5)
    m.pair((8.5, HEAD - 3.5, 0), (4.2, 2.6, 4.5), WHITE, turn=(0, 0, -15))
    tip = (TYRE, lambda x, y, z: y > 1.5)
    m.pair((7.2, HEAD + 9.5, -2), (5.5, 6, 3), fur, (0, 0, -18), square=(2, 4), taper=0.85, paint=tip)
    tip = (WHITE, lambda x, y, z: y > 3)
    m.lump((7, 23, -14), (4, 8, 4), fur, taper=0.3, turn=(-35, 0, -42), paint=tip)


def frog(m):
    skin = [0x20884C, 0x50C850, 0xA8F070]
    driver(m, skin, eyes=(6, HEAD + 8, 3.4))
    m.pair((6, HEAD + 7.5, -1), 4.6, skin, paint=(WHITE, lambda x, y, z: z > 2.2))
    m.lump((0, HEAD - 2.5, 0), (11.5, 5, 8.6), skin, paint=(BLACK, lambda x, y, z: (abs(y - x * x / 40) < 0.6) & (z > 6)))


def rabbit(m):
    fur = [0x9CA4C0, 0xE8E4F4, 0xFFFFFF]
    driver(m, fur)
    snout(m, fur, 3, PINK)
    inside = (PINK, lambda x, y, z: (z > 0) & (abs(x) < 1.5) & (abs(y) < 6))
    m.pair((5.5, HEAD + 13, -5), (3.3, 9, 2), fur, (-14, 0, -12), paint=inside)


def panda(m):
    driver(m, [0x9CA4C0, 0xE8E4F4, 0xFFFFFF], TYRE)
    snout(m, WHITE, 3.5)
    m.pair((4.6, HEAD + 0.5, 5), (2.8, 3.2, 2), TYRE)
    m.pair((8.2, HEAD + 7.5, -2), (4, 4, 2.6), TYRE)


def cat(m):
    fur = [0x484878, 0x7878B0, 0xA8B0E0]
    driver(m, fur)
    snout(m, WHITE, 3, PINK)
    inside = (PINK, lambda x, y, z: (z > 0) & (abs(x) < 1.4))
    m.pair((7, HEAD + 8.5, -2), (5, 4.6, 3), fur, (0, 0, -22), square=(2, 4), taper=0.85, paint=inside)
    m.rope((-4, 17, -10), (-13, 24, -14), (1.9, 1.9), fur)
    m.rope((-13, 24, -14), (-14, 30, -13), (1.9, 2.1), fur)


def duck(m):
    down, bill = [0xE09820, 0xFFD040, 0xFFF098], [0xC04818, 0xF88428]
    driver(m, down)
    m.lump((0, HEAD - 2.5, 8), (5.5, 1.9, 5.5), bill)
    for lean in (-35, 0, 35):
        m.lump((-lean / 12, HEAD + 10, -3), (1.6, 3.8, 1.8), down, turn=(-15, 0, lean))


DRIVERS = {
    fox: [0x981838, 0xE83040, 0xFF7868],
    frog: [0x582898, 0x9048E0, 0xC890FF],
    rabbit: [0xB02878, 0xF858A8, 0xFF98B0],
    panda: [0x107858, 0x20B868, 0x80E890],
    cat: [0xC07010, 0xF8B020, 0xFFE070],
    duck: [0x1840A0, 0x2880F0, 0x78C8FF],
}


def pictures():
    faces = []
    for animal, paint in DRIVERS.items():
        m = Model()
        animal(m)
        faces.append(m.photo((16, 16), -9, yaw=165, pitch=4, zoom=0.54))
        kart(m, paint)
        yield f"karts/{animal.__name__}", sheet([m.photo((64, 64), 12, yaw, pitch=20) for yaw in YAWS])
    yield "faces", sheet(faces)
