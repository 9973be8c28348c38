"""The three tracks: their shapes, colours and scenery. Places are in tiles."""

from dataclasses import dataclass, field


@dataclass
class Course:
    name: str
    title: str
    start: tuple
    # x, y and radius. The road between two corners is level, upright or diagonal.
    corners: list
    pads: list
    ramps: list
    # How far round the lap a row of coins is, in percent, and how many pixels right of the middle.
    coins: list
    # A band is the distance in pixels that it reaches from the middle of the road, and then one
    # paint, or two that take turns. A paint is a colour, or that with a pattern and its colour.
    road: list
    inside: list
    outside: list
    haze: int
    # A picture, how many of it, how far from the middle of the road, and on which side if it matters.
    scenery: list = field(default_factory=list)


def road(tarmac, light, grit, line, kerb, verge, barrier):
    plain, pale = (tarmac, "grit", grit), (light, "grit", grit)
    return [(1.5, line, pale), (47, plain, pale), (49, line), (52, grit), (60, *kerb), (88, *verge),
            (90, grit), (97, *barrier)]


WHITE = 0xF8F8F8
SAND, GRASS, SEA = (0xF8E0A0, "grit", 0xE8C880), (0x50C050, "tufts", 0x38A048), (0x20A0E0, "waves", 0x70E0E8)
DUST, SCRUB = (0xE89058, "grit", 0xC86848), (0xD87850, "tufts", 0xB05848)
SNOW, DRIFT = (0xA8C0F0, "grit", 0xD0E4FF), (0x90A8E0, "waves", 0xA8C0F0)

COURSES = [
    Course(
        "cove", "Coral Cove", start=(48, 16),
        corners=[(92, 16, 12), (92, 52, 12), (68, 52, 12), (44, 76, 12), (16, 76, 12), (16, 16, 12)],
        pads=[(70, 17), (36, 75), (15, 56)], ramps=[(16, 42)],
        coins=[(5, -22), (24, 20), (43, 0), (66, 24), (87, 20)],
        road=road(0x687088, 0x70788F, 0x586078, WHITE, (0xE83040, WHITE), (SAND, (0xF0D490, "grit", 0xE8C880)), (0x2870E0, WHITE)),
        inside=[(104, SAND), (107, 0x38A048), (9999, GRASS)],
        outside=[(136, SAND), (142, 0xE8C880), (146, WHITE), (168, (0x70E0E8, "waves", WHITE)), (9999, SEA)],
        haze=0xA8E8F8,
        scenery=[("lighthouse", 2, (112, 122), "outside"), ("balloon", 3, (190, 300), "inside"),
                 ("sailboat", 9, (185, 240), "outside"), ("parasol", 10, (108, 124), "outside"),
                 ("palm", 44, (104, 128), None), ("bush", 16, (112, 170), "inside")],
    ),
    Course(
        "canyon", "Ember Canyon", start=(48, 16),
        corners=[(96, 16, 8), (96, 38, 8), (62, 38, 8), (62, 60, 8), (92, 60, 12), (92, 86, 12),
                 (40, 86, 12), (16, 62, 12), (16, 16, 12)],
        pads=[(64, 15), (80, 39), (74, 87), (17, 46)], ramps=[(74, 16), (58, 86)],
        coins=[(3, 22), (19, 18), (36, -20), (53, 20), (75, 0), (90, 20)],
        road=road(0x604058, 0x68485F, 0x503450, 0xFFE0A0, (0xFFC030, 0x382040), (DUST, (0xF0A060, "grit", 0xC86848)), (0xC03040, 0xFFE0A0)),
        inside=[(190, SCRUB), (196, 0x809048), (200, 0xFFE0A0), (9999, (0x5878B8, "waves", 0xF0A060))],
        outside=[(130, SCRUB), (134, 0xB05848), (9999, (0xC86848, "waves", 0xB05848))],
        haze=0xF89868,
        scenery=[("water_tower", 4, (112, 130), None), ("balloon", 4, (170, 240), None),
                 ("hoodoo", 24, (122, 180), None), ("cactus", 44, (104, 140), None), ("boulder", 22, (110, 150), None)],
    ),
    Course(
        "ridge", "Aurora Ridge", start=(54, 88),
        corners=[(100, 88, 12), (100, 44, 12), (72, 16, 12), (56, 16, 8), (56, 56, 8), (36, 56, 8),
                 (36, 28, 8), (16, 28, 8), (16, 88, 12)],
        pads=[(76, 87), (101, 68), (55, 34), (17, 46)], ramps=[(100, 58), (16, 60)],
        coins=[(3, 20), (27, 0), (40, -18), (57, 0), (72, -20), (88, -20)],
        road=road(0x283058, 0x303860, 0x202448, 0x60F0F8, (0xF848B0, 0xF0F8FF), (SNOW, (0x98B0E8, "grit", 0xD0E4FF)), (0x6040D0, 0x60F0F8)),
        inside=[(176, DRIFT), (181, 0xF0F8FF), (9999, (0x4880C8, "waves", 0x60F0F8))],
        outside=[(9999, DRIFT)],
        haze=0x6070B8,
        scenery=[("cabin", 6, (122, 150), None), ("snowman", 8, (104, 116), None), ("lamp", 22, (98, 102), None),
                 ("crystal", 14, (106, 130), None), ("pine", 60, (112, 170), None)],
    ),
]
