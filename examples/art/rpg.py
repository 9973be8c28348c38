"""Makes the tilesets and maps of the second tutorial. It needs Pillow.

The characters are not made here: they are the `.art` files in the same folder as the results.
"""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).resolve().parents[2] / "crates/scanbeam-cli/template/rpg/assets"

INK, SHADOW = "#2a1f3d", "#1a203850"
GRASS = ["#4c9848", "#62b050", "#84c85c"]
SAND = ["#b88c58", "#dcb878", "#ecd498"]
WATER = ["#3068b0", "#4890d8", "#a8e0f8"]
WOOD = ["#684038", "#a06840", "#c88848"]
CLIFF = ["#584050", "#806058", "#a88468", "#c8a880"]
ROCK = ["#282440", "#403c60", "#585880", "#7c80a8"]
FLOOR = ["#585070", "#686080", "#787090"]

# T tree, P pine, Y blossom, b bush, r rock, f fence, * flowers, H house, E elder, @ start, 1-3 signs,
# s slime, h heart, : path, ~ water, ^ cliff, D door
VILLAGE = """
^^^^^^^^^^^^^^^^^^^^^^^^^^
^^^^^^^^^^^^^^^^^^^^^^^^^^
^^^^^^^^^^^^^^^^^^DD^^^^^^
PP..r....P.....r.2:::.r..P
P..h..........s...:::....P
.P....s....T......:::..s.P
P..P.........s...::::....P
.P.....::::::::::::::..P.P
P..b..:::::::::::::......P
.T....:::...*.....s..T...T
T.....:::.T....P....s....T
.T.s..:::.....b....*..b.T.
T.....:::..r............TT
.Tffff:::1fffffffT.T.b.T.T
T.....:::........*.......T
.T..*.:::...........~~~..T
T.....:::.H...*...~~~~~~.T
.T.Y..:::........~~~~~~~.T
T....*:::..:::E..~~~~~~~.T
.T....::::::::::..~~~~~..T
T..b..:::@::::::.*......T.
.T.*.........*....Y..*...T
T.......**..........b...T.
.T...T...................T
TbbTbbbbTbbbbbTbbbbTbbTbbT
"""

# # wall, t torch on a wall, A stalagmite, C crystal, K king, G sunstone
CAVE = """
######################
######################
#######t######t#######
####C............C####
####......G.......####
###...A........A...###
###.......K........###
###.s............s.###
####..A........A..####
####C............C####
#########...##########
######t##...##t#######
##h.............s...##
##..s...A....A......##
##.....~~~.......s.C##
###C..~~~~~..A......##
####...~~~.........###
####.s......####..h###
#####.......##t#..####
#######..s........####
#######.......3.C#####
#########...##########
#########...##########
#########DDD##########
"""

SIGNS = {
    "1": "North: the old cave. Beware of slimes!",
    "2": "Whoever took the Sunstone left a trail of slime.",
    "3": "Each blow knocks a piece off the Slime King. Keep moving!",
}


def picture(width=16, height=16, color=None):
    image = Image.new("RGBA", (width, height), color)
    return image, ImageDraw.Draw(image)


def outlined(image, shadow=None):
    """`image` with a dark line round it, standing on a shadow."""
    result, draw = picture(*image.size)
    if shadow:
        draw.ellipse(shadow, SHADOW)
    for step in (1, 0), (-1, 0), (0, 1), (0, -1):
        result.paste(INK, step, image)
    result.alpha_composite(image)
    return result


def speckled(colors, seed, count):
    image, draw = picture(color=colors[1])
    dice = random.Random(seed)
    for n in range(count):
        x, y = dice.randrange(1, 13), dice.randrange(2, 14)
        tuft = [(x, y - 1), (x + 1, y), (x + 2, y - 1)] if colors is GRASS else [(x, y), (x + 1, y)]
        draw.point(tuft, colors[n % 2 * 2])
    return image


def flowers(seed):
    image = speckled(GRASS, seed, 1)
    draw = ImageDraw.Draw(image)
    for x, y in (3, 4), (11, 6), (6, 11):
        draw.point([(x, y + 2), (x + 1, y + 3), (x, y + 3)], GRASS[0])
        draw.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], ["#ffffff", "#ff98b0"][seed])
        draw.point((x, y), "#ffe060")
    return image


def patch(outer, inner, corners, seed):
    """A tile where two grounds meet. `corners` says which of its four are of the inner one."""
    image, inside = speckled(outer, seed, 1), speckled(inner, seed, 3)
    for y in range(16):
        for x in range(16):
            u, v = (x + 0.5) / 16, (y + 0.5) / 16
            weights = (1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v
            depth = sum(weight * corner for weight, corner in zip(weights, corners))
            depth += 0.04 * (math.sin(u * 4 * math.pi) + math.sin(v * 4 * math.pi + 1))
            rim = [outer[0], inner[0], inner[2 if inner is WATER else 1]]
            if depth > 0.58:
                image.putpixel((x, y), inside.getpixel((x, y)))
            elif depth > 0.34:
                ImageDraw.Draw(image).point((x, y), rim[int((depth - 0.34) / 0.0801)])
    return image


def stones(colors, seed):
    """A face of rock that repeats each way."""
    image, draw = picture(color=colors[0])
    for y, start in (0, seed), (8, seed + 5):
        for x, width in (start - 16, 9), (start - 7, 7), (start, 9), (start + 9, 7):
            draw.rounded_rectangle((x, y, x + width - 2, y + 6), 2, colors[1])
            draw.rounded_rectangle((x, y, x + width - 3, y + 4), 2, colors[2])
            draw.line((x + 1, y, x + width - 4, y), colors[3])
    return image


def cliff(row):
    image = stones(CLIFF, row * 3)
    draw = ImageDraw.Draw(image)
    for x in range(16):
        ragged = (0, 1, 2, 1, 0, 0, 1, 0)[x % 8]
        if row == 0:
            draw.line((x, 0, x, 9 + ragged), CLIFF[0])
            draw.line((x, 0, x, 7 + ragged), GRASS[0])
            draw.line((x, 0, x, 5 + ragged), GRASS[1])
        elif row == 2:
            draw.line((x, 14 - ragged, x, 15), GRASS[0])
    return image


def cave_mouth():
    image, draw = picture(32, 32)
    for x in 0, 16:
        image.paste(cliff(1), (x, 0))
        image.paste(cliff(2), (x, 16))
    for inset, color in (0, CLIFF[3]), (2, CLIFF[0]), (4, INK):
        draw.rounded_rectangle((inset, 3 + inset, 31 - inset, 50), 13, color)
    draw.rectangle((4, 28, 27, 31), CLIFF[0])
    draw.rectangle((3, 30, 28, 31), SAND[0])
    return image


def wall_top(open_sides):
    image, draw = picture(color="#181428")
    for box, is_open in zip([(0, 0, 1, 15), (14, 0, 15, 15), (0, 0, 15, 1), (0, 14, 15, 15)], open_sides):
        if is_open:
            draw.rectangle(box, ROCK[2])
    return image


def torch(frame):
    image = stones(ROCK, 0)
    draw = ImageDraw.Draw(image)
    draw.rectangle((6, 8, 9, 14), WOOD[1], INK)
    draw.polygon([(7 + frame, 0), (11, 6), (9, 9), (6, 9), (4, 6)], "#f07030")
    draw.polygon([(8 - frame, 3), (9, 7), (8, 8), (6, 7)], "#ffe060")
    return image


def leaves(image, balls, colors):
    """Paints clumps of leaves, lit from the top left."""
    draw, dice = ImageDraw.Draw(image), random.Random(1)
    for x, y, radius in balls:
        for shade, color in enumerate(colors[:3]):
            left, top, size = x - shade * 0.8, y - shade * 1.4, radius - shade * 1.5
            draw.ellipse((left - size, top - size, left + size, top + size), color)
        for _ in range(3):
            left, top = x - dice.randrange(radius - 1), y - dice.randrange(radius - 1)
            draw.line((left, top, left + 1, top), colors[3])


def trunk():
    image, draw = picture(32, 48)
    draw.polygon([(13, 28), (18, 28), (18, 41), (21, 45), (10, 45), (13, 41)], WOOD[0])
    draw.polygon([(13, 36), (16, 36), (16, 44), (11, 44), (13, 41)], WOOD[1])
    return image, draw


def tree(colors):
    image, _ = trunk()
    balls = [(16, 26, 8), (8, 25, 7), (23, 25, 7), (22, 16, 7), (9, 16, 7), (16, 11, 8), (15, 21, 7)]
    leaves(image, balls, colors)
    return outlined(image, (4, 39, 27, 47))


def pine():
    image, draw = trunk()
    for top, half in (19, 14), (10, 11), (2, 8):
        bottom = top + half + 5
        hem = [(16 + x, bottom - abs(x) // 4 - x % 4 // 2) for x in range(half, -half - 1, -1)]
        draw.polygon([(16, top), *hem], "#205058")
        draw.polygon([(16, top), *((x, y - 2) for x, y in hem[half // 2 : -1])], "#2c7860")
        draw.polygon([(15, top + 2), *((x + 1, y - 4) for x, y in hem[half + 3 : -2])], "#48a068")
    return outlined(image, (4, 39, 27, 47))


def spikes(peaks, colors):
    image, draw = picture(32, 48)
    for x, height, half in peaks:
        top, shoulder = 45 - height, 45 - height * 2 // 3
        left = [(x, top), (x - half + 1, shoulder), (x - half, 44), (x, 45)]
        draw.polygon([(2 * x - across, y) for across, y in left], colors[0])
        draw.polygon(left, colors[1])
        draw.line(left[:2], colors[2])
    return outlined(image, (5, 40, 26, 47))


def bush():
    image, _ = picture()
    leaves(image, [(5, 9, 4), (10, 9, 4), (8, 6, 5)], ["#286848", "#389048", "#58b850", "#f04848"])
    return outlined(image, (0, 10, 15, 15))


def boulder():
    image, draw = picture()
    for box, color in ((2, 4, 13, 13), ROCK[2]), ((2, 4, 11, 10), ROCK[3]), ((4, 5, 8, 7), "#b0b8d0"):
        draw.rounded_rectangle(box, 3, color)
    return outlined(image, (0, 10, 15, 15))


def fence():
    image, draw = picture()
    for y in 5, 10:
        draw.rectangle((0, y, 15, y + 1), WOOD[1])
    draw.rectangle((6, 2, 9, 14), WOOD[1])
    draw.rectangle((6, 2, 8, 12), WOOD[2])
    return outlined(image)


def sign():
    image, draw = picture()
    draw.rectangle((7, 9, 8, 14), WOOD[0])
    draw.rectangle((1, 2, 14, 10), SAND[1], WOOD[1])
    draw.line((4, 5, 11, 5), WOOD[0])
    draw.line((4, 7, 9, 7), WOOD[0])
    return outlined(image, (3, 12, 12, 15))


def house():
    image, draw = picture(80, 64)
    draw.rectangle((3, 34, 76, 62), "#f0e0b8", WOOD[0], 2)
    draw.rectangle((5, 34, 74, 40), SAND[0])
    draw.rectangle((3, 58, 76, 62), ROCK[3])
    draw.rounded_rectangle((33, 43, 46, 70), 5, WOOD[1], WOOD[0])
    draw.line((39, 44, 39, 62), WOOD[0])
    draw.rectangle((42, 53, 43, 54), "#ffe060")
    for x in 12, 55:
        draw.rectangle((x, 43, x + 12, 53), WATER[2], WOOD[0])
        draw.line((x + 6, 43, x + 6, 53), WOOD[0])
        draw.line((x, 48, x + 12, 48), WOOD[0])
        draw.rectangle((x - 1, 54, x + 13, 55), WOOD[1])
    for row in range(5, -1, -1):
        for x in range(6 - row, 73 + row):
            y, place = 6 + 5 * row, (x + row % 2 * 4) % 8
            draw.line((x, y, x, y + 6), "#882838")
            draw.line((x, y, x, y + (4 if place in (1, 7) else 5)), "#d85048" if place else "#b03840")
            draw.point((x, y + 3), "#f07858" if 1 < place < 5 else "#d85048" if place else "#b03840")
    draw.rectangle((58, 2, 65, 14), ROCK[3], ROCK[1])
    draw.rectangle((57, 1, 66, 3), "#b0b8d0")
    return outlined(image)


class Tileset:
    """Gathers the tiles that the maps ask for."""

    def __init__(self, name, first, size, columns, offset=0):
        self.name, self.first, self.size, self.columns = name, first, size, columns
        self.offset, self.tiles = offset, []

    def add(self, image, *flags, then=None):
        """The tile's number in a map. With `then`, it takes turns with that picture."""
        tile = image, flags, then and self.add(then, *flags) - self.first
        if tile not in self.tiles:
            self.tiles.append(tile)
        return self.first + self.tiles.index(tile)

    def save(self):
        (width, height), rows = self.size, -(-len(self.tiles) // self.columns)
        sheet, _ = picture(width * self.columns, height * rows)
        lines = [
            f'<tileset version="1.10" name="{self.name}" tilewidth="{width}" tileheight="{height}"'
            f' tilecount="{self.columns * rows}" columns="{self.columns}">',
            f' <tileoffset x="{self.offset}" y="0"/>',
            f' <image source="{self.name}.png" width="{sheet.width}" height="{sheet.height}"/>',
        ]
        for number, (image, flags, then) in enumerate(self.tiles):
            sheet.paste(image, (number % self.columns * width, number // self.columns * height))
            inside = properties(**dict.fromkeys(flags, True))
            if then is not None:
                frames = "".join(f'<frame tileid="{id}" duration="400"/>' for id in (number, then))
                inside += f"<animation>{frames}</animation>"
            if inside:
                lines.append(f' <tile id="{number}">{inside}</tile>')
        sheet.save(ASSETS / f"{self.name}.png", optimize=True)
        write(f"{self.name}.tsx", *lines, "</tileset>")


def properties(**values):
    kinds = {bool: "bool", int: "int", str: "string"}
    each = "".join(
        f'<property name="{name}" type="{kinds[type(value)]}" value="{"true" if value is True else value}"/>'
        for name, value in values.items()
    )
    return each and f"<properties>{each}</properties>"


def write(name, *lines):
    (ASSETS / name).write_text("\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, ""]))


TALL, TILES = Tileset("tall", 1, (32, 48), 5, offset=-8), Tileset("tiles", 6, (16, 16), 16)
PROPS = {
    "T": TALL.add(tree(["#286848", "#389048", "#58b850", "#a0e068"]), "solid"),
    "Y": TALL.add(tree(["#b05888", "#e888a8", "#f8b8c8", "#ffffff"]), "solid"),
    "P": TALL.add(pine(), "solid"),
    "A": TALL.add(spikes([(15, 30, 5), (20, 13, 3)], [ROCK[2], ROCK[3], "#b0b8d0"]), "solid"),
    "C": TALL.add(spikes([(16, 22, 4), (11, 11, 3), (21, 14, 3)], ["#3090c8", "#68d8e8", "#ffffff"]), "solid"),
    "b": TILES.add(bush(), "solid"),
    "r": TILES.add(boulder(), "solid"),
    "f": TILES.add(fence(), "solid"),
}


def ground(at, x, y, colors):
    """The tile of the ground at a cell. `at` gives the plan's letter for any cell."""
    letter, seed = at(x, y), random.Random(x * 99 + y).randrange(5)
    if letter == "^" and at(x, y + 1) != "D":
        return TILES.add(cliff(y), "solid")
    if letter in "^D" and colors is GRASS:
        left, top = 16 * (at(x - 1, 2) == "D"), 16 * (y - 1)
        return TILES.add(cave_mouth().crop((left, top, left + 16, top + 16)), *["solid"][: letter == "^"])
    if letter == "D":
        return TILES.add(patch(FLOOR, SAND, (0, 0, 1, 1), 0))
    if letter == "t":
        return TILES.add(torch(0), "solid", then=torch(1))
    if letter == "#":
        is_top = lambda x, y: at(x, y) == "#" and at(x, y + 1) in "#t"
        sides = [not is_top(x + dx, y + dy) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))]
        return TILES.add(wall_top(sides) if is_top(x, y) else stones(ROCK, 0), "solid")
    for letters, inner in (":@D^", SAND), ("~", WATER):
        if letter in letters:
            is_inner = lambda x, y: all(at(x - i, y - j) in letters for i in (0, 1) for j in (0, 1))
            corners = [is_inner(x + i, y + j) for j in (0, 1) for i in (0, 1)]
            if inner is WATER:
                still, flags = patch(colors, inner, corners, 0), ["solid"][: sum(corners) > 1]
                return TILES.add(still, *flags, then=patch(colors, inner, corners, 1) if all(corners) else None)
            return TILES.add(patch(colors, inner, corners, seed if all(corners) else 0))
    if letter == "*":
        return TILES.add(flowers(seed % 2))
    # The ground under the elder and the signs is solid, so that nobody walks through them.
    return TILES.add(speckled(colors, seed, seed), *["solid"][: letter in "E123"])


def save_map(name, plan, colors, door):
    rows = plan.split()
    width, height = len(rows[0]), len(rows)
    at = lambda x, y: rows[min(max(y, 0), height - 1)][min(max(x, 0), width - 1)]
    cells = [(x, y) for y in range(height) for x in range(width)]
    props, objects = {cell: PROPS.get(at(*cell), 0) for cell in cells}, [door]
    for x, y in cells:
        letter, point = at(x, y), f'x="{16 * x + 8}" y="{16 * y + 12}"'
        if letter == "H":
            for column, row in ((column, row) for row in range(4) for column in range(5)):
                part = house().crop((16 * column, 16 * row, 16 * column + 16, 16 * row + 16))
                flags = [["top"], ["top"], ["top", "solid"], ["solid"]][row]
                props[x + column, y + row - 2] = TILES.add(part, *flags)
        elif letter in SIGNS:
            box = f'x="{16 * x}" y="{16 * y + 16}" width="16" height="16"'
            objects.append(f'type="Sign" gid="{TILES.add(sign())}" {box}>{properties(words=SIGNS[letter])}')
        elif letter in "sK":
            objects.append(f'type="Slime" {point}>{properties(health=2 if letter == "s" else 9)}<point/>')
        elif letter in "EGh@":
            kind = {"E": "Elder", "G": "Sunstone", "h": "Heart", "@": 'Place" name="Start'}[letter]
            objects.append(f'type="{kind}" {point}><point/>')
    lines = [
        f'<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}"'
        f' height="{height}" tilewidth="16" tileheight="16" nextlayerid="4" nextobjectid="{len(objects) + 1}">',
        *(f' <tileset firstgid="{each.first}" source="{each.name}.tsx"/>' for each in (TALL, TILES)),
    ]
    layers = {"Ground": {cell: ground(at, *cell, colors) for cell in cells}, "Props": props}
    for id, (layer, tiles) in enumerate(layers.items(), 1):
        csv = ",\n".join(",".join(str(tiles[x, y]) for x in range(width)) for y in range(height))
        lines.append(f' <layer id="{id}" name="{layer}" width="{width}" height="{height}">')
        lines.append(f'  <data encoding="csv">\n{csv}\n</data>\n </layer>')
    lines.append(' <objectgroup id="3" name="Things">')
    lines += (f'  <object id="{id}" {each}</object>' for id, each in enumerate(objects, 1))
    write(f"{name}.tmx", *lines, " </objectgroup>", "</map>")


def door(x, y, width, **target):
    return f'type="Door" x="{x}" y="{y}" width="{width}" height="12">{properties(**target)}'


save_map("village", VILLAGE, GRASS, door(288, 32, 32, map=1, to_x=168, to_y=352))
save_map("cave", CAVE, FLOOR, door(144, 372, 48, map=0, to_x=304, to_y=62))
TALL.save()
TILES.save()
