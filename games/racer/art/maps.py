"""Writes each course as a Tiled map, with its tilesets and its minimap."""

import xml.etree.ElementTree as xml

import numpy as np
from PIL import Image, ImageDraw

import ground
from clay import INK, rgba, sheet
from courses import COURSES
from ground import FLIP_X, FLIP_Y, TILE, TRANSPOSE

# Pixels of ground to one of the minimap: `MINIMAP_SCALE` in src/view/hud.rs.
MINIMAP_SCALE = 32
# The pixels of ground to one of a picture, where that is not 0.8.
SCALES = {"gantry": 1, "lighthouse": 1.4, "balloon": 1.5, "hoodoo": 1.3, "tyres": 0.65, "sign": 0.7,
          "cabin": 1, "palm": 1, "pine": 1, "sailboat": 1, "water_tower": 1.1}
# The bits that make a marking's left and right halves lead each way.
HALVES = {1: (0, FLIP_Y), -1: (FLIP_X | FLIP_Y, FLIP_X),
          1j: (TRANSPOSE | FLIP_X, TRANSPOSE), -1j: (TRANSPOSE | FLIP_Y, TRANSPOSE | FLIP_X | FLIP_Y)}
FIRST_MARKING, FIRST_PROP, FIRST_GROUND = 1, 9, 65


def add(parent, tag, **attributes):
    attributes = {name.rstrip("_"): str(value) for name, value in attributes.items()}
    return xml.Element(tag, attributes) if parent is None else xml.SubElement(parent, tag, attributes)


def save(root, path):
    xml.indent(root, " ")
    path.write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def flagged(tileset, number, flag):
    tile = add(tileset, "tile", id=number)
    add(add(tile, "properties"), "property", name=flag, type="bool", value="true")
    return tile


def grid_tileset(folder, name, tiles, columns):
    image = sheet(tiles, columns)
    image.save(folder / f"{name}.png", optimize=True)
    root = add(None, "tileset", version="1.10", name=name, tilewidth=TILE, tileheight=TILE,
               tilecount=image.width * image.height // TILE**2, columns=columns)
    add(root, "image", source=f"{name}.png", width=image.width, height=image.height)
    return root


def write_shared(folder, scenery):
    markings = grid_tileset(folder, "markings", ground.markings(), 4)
    for first, flag in ((0, "boost"), (4, "ramp")):
        animation = add(flagged(markings, first, flag), "animation")
        for frame in range(first, first + 4):
            add(animation, "frame", tileid=frame, duration=64)
    save(markings, folder / "markings.tsx")

    props = add(None, "tileset", version="1.10", name="scenery", tilewidth=192, tileheight=128,
                tilecount=len(scenery), columns=0, objectalignment="bottom")
    for number, (name, image) in enumerate(scenery.items()):
        add(add(props, "tile", id=number), "image", source=f"../scenery/{name}.png", width=image.width, height=image.height)
    save(props, folder / "scenery.tsx")


def place_scenery(course, road):
    """Each picture's name and place, and whether it is mirrored."""
    placed, random = [("gantry", road.line[0], False)], np.random.default_rng(3)
    for center, first, turn in road.arcs:
        count = round(abs(turn * (first - center)) / 42)
        for n, part in enumerate(np.linspace(0.1, 1, count)):
            along = road.nearest(center + (first - center) * np.exp(1j * turn * part))
            placed.append(("tyres" if n % 2 else "sign", road.beside(along, -94 * np.sign(turn)), turn < 0))
    for name, count, (near, far), side in course.scenery:
        for n in range(count):
            for _ in range(40):
                along, distance = int((n + random.random()) * len(road.line) / count), random.uniform(near, far)
                sign = {"inside": road.inward, "outside": -road.inward}.get(side, random.choice((-1, 1)))
                at = road.beside(along, distance * sign)
                if min(abs(road.line - at)) > near - 1 and all(abs(at - it) > 30 for _, it, _ in placed):
                    placed.append((name, at, False))
                    break
    return placed


def mark(rows, road, places, tile, length, width):
    for x, y in places:
        middle = complex(x, y)
        ahead = complex(np.round(road.heading(road.nearest(middle * TILE))))
        for forward in range(length):
            for right in range(-width // 2, width // 2):
                at = middle + ahead * complex(forward + 0.5, right + 0.5)
                rows[int(at.imag)][int(at.real)] = tile | HALVES[ahead][right >= 0]


def write_map(folder, course, road, scenery):
    tiles, rows = ground.cut(course, road)
    tileset = grid_tileset(folder, course.name, [image for image, _ in tiles], 32)
    for number, (_, is_rough) in enumerate(tiles):
        if is_rough:
            flagged(tileset, number, "rough")
    save(tileset, folder / f"{course.name}.tsx")

    rows = [[cell + FIRST_GROUND for cell in row] for row in rows]
    mark(rows, road, course.pads, FIRST_MARKING, 3, 2)
    mark(rows, road, course.ramps, FIRST_MARKING + 4, 1, 6)
    size = {"width": len(rows[0]), "height": len(rows)}
    root = add(None, "map", version="1.10", orientation="orthogonal", renderorder="right-down", **size,
               tilewidth=TILE, tileheight=TILE, infinite=0, nextlayerid=5)
    properties = add(root, "properties")
    add(properties, "property", name="haze", type="color", value=f"#ff{course.haze:06x}")
    add(properties, "property", name="title", value=course.title)
    for first, name in ((FIRST_MARKING, "markings"), (FIRST_PROP, "scenery"), (FIRST_GROUND, course.name)):
        add(root, "tileset", firstgid=first, source=f"{name}.tsx")
    data = add(add(root, "layer", id=1, name="Ground", **size), "data", encoding="csv")
    data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"

    objects = []

    def put(layer, at, **attributes):
        objects.append(add(layer, "object", id=len(objects) + 1, x=round(at.real), y=round(at.imag), **attributes))
        return objects[-1]

    steps = np.linspace(0, len(road.line), len(road.line) // 32, endpoint=False).astype(int)
    points = " ".join(f"{round(it.real)},{round(it.imag)}" for it in road.line[steps] - road.line[0])
    add(put(add(root, "objectgroup", id=2, name="Line"), road.line[0], name="middle"), "polygon", points=points)
    coins = add(root, "objectgroup", id=3, name="Coin")
    for percent, right in course.coins:
        for n in range(3):
            add(put(coins, road.beside(len(road.line) * percent // 100 + 30 * n, right)), "point")
    props = add(root, "objectgroup", id=4, name="Prop")
    for name, at, is_mirrored in place_scenery(course, road):
        width, height = (round(side * SCALES.get(name, 0.8)) for side in scenery[name].size)
        put(props, at, gid=FIRST_PROP + list(scenery).index(name) | FLIP_X * int(is_mirrored), width=width, height=height)
    root.set("nextobjectid", str(len(objects) + 1))
    save(root, folder / f"{course.name}.tmx")


def minimap(road):
    fine = 4
    image = Image.new("RGBA", [side * fine // MINIMAP_SCALE for side in road.size])
    pen = ImageDraw.Draw(image)
    for radius, color, points in ((2.6, INK, road.line), (1.5, 0xF8F8F8, road.line), (1.5, 0xE83040, road.line[:1])):
        for at in points * fine / MINIMAP_SCALE:
            pen.circle((at.real, at.imag), radius * fine, rgba(color))
    return image.resize((image.width // fine, image.height // fine), Image.NEAREST)


def write(folder, scenery):
    folder.mkdir(exist_ok=True)
    write_shared(folder, scenery)
    for course in COURSES:
        road = ground.Road(course)
        write_map(folder, course, road, scenery)
        minimap(road).save(folder / f"{course.name}-minimap.png", optimize=True)
