"""Makes the pictures and maps in ../assets. It needs NumPy and Pillow 10.4 or later.

`python3 make.py` makes them all, and `python3 make.py karts tracks` only those.
"""

import sys
from pathlib import Path

import effects
import horizons
import karts
import letters
import maps
import props

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def save(pictures):
    for name, image in pictures:
        path = ASSETS / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        image.save(path, optimize=True)


def tracks():
    scenery = props.scenery()
    maps.write(ASSETS / "tracks", scenery)
    yield from ((f"scenery/{name}", image) for name, image in scenery.items())
    yield from props.pictures()


JOBS = {"karts": karts.pictures, "effects": effects.pictures, "letters": letters.pictures,
        "horizons": horizons.pictures, "tracks": tracks}

for job in sys.argv[1:] or JOBS:
    save(JOBS[job]())
