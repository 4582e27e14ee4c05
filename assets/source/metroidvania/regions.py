"""The lighthouse's three regions, from the bottom up: cistern, boilers and gallery."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import surfaces
from atlas import Atlas
from pixels import outlined

from . import backdrops, decor, masonry
from .backdrops import Backdrop
from .brush import INK
from .decor import Frames
from .masonry import Stone

SURFACES = surfaces.Ramps(ink=INK, ladder="ZSRQ", water="XML$", ice="XMLL", steel="K+90", belt="YT", wind="N")
PLACES = ("floor", "seabed", "ceiling", "wall", "buried")


@dataclass(frozen=True)
class Region:
    name: str
    colour: str  # Behind everything.
    atlas: Atlas
    decorations: dict[str, list[str]]  # Their names, for each of PLACES.
    backdrops: Callable[[], list[Backdrop]]


def _region(name: str, colour: str, stone: Stone, column: dict[str, Frames], layers: Callable[[], list[Backdrop]],
            **places: dict[str, Frames]) -> Region:
    atlas = Atlas()
    masonry.add_to(atlas, stone)
    surfaces.add_to(atlas, SURFACES)
    places["seabed"] = {"kelp": decor.weed(2, 5), "tall_kelp": decor.weed(3, 8), "sea_grass": decor.weed(1, 9)}
    for pictures in (column, *places.values()):
        for label, frames in pictures.items():
            atlas.add_picture(label, frames, 240)
    return Region(name, colour, atlas, {place: list(places[place]) for place in PLACES}, layers)


def _cistern() -> Region:
    stone = Stone(masonry.COBBLES, ("@AAA", "@BCD", "ADEF"), "FFEB", "0012100023100110", "QRSZ", "ABC", (16, 8))
    return _region(
        "cistern", "#14303d", stone, decor.column("CDCBCCBCBB", "DCB"), backdrops.cistern,
        floor={"weed": decor.weed(1, 1), "tuft": decor.weed(1, 4), "tall_weed": decor.weed(2, 2),
               "coral": decor.coral(1, "AIJ"), "rusty_coral": decor.coral(2, "AQR"), "wreck": decor.wreck(),
               "anchor": decor.anchor("PQR"), "shells": decor.on_floor(decor.SHELLS), "stones": decor.heap("DCCB", 1),
               "barnacles": decor.on_floor(decor.BARNACLES), "bottles": decor.on_floor(decor.BOTTLES)},
        ceiling={"moss": decor.hung(decor.weed(1, 3)), "long_moss": decor.hung(decor.weed(2, 6)),
                 "strands": decor.hung(decor.weed(3, 7, "BCD")), "net": decor.net("D"), "chain": [decor.chain(2)],
                 "lamp": decor.hanging_lamp()},
        wall={"porthole": decor.porthole("PQR", "CDE"), "grating": decor.grating("CD"), "torch": decor.wall_lamp(),
              "life_ring": decor.life_ring("90QP"), "helm": [outlined(decor.wheel(11, "PQR"), INK)]},
        buried={"ammonite": decor.buried(decor.AMMONITE, "@BC"), "bones": decor.buried(decor.FISH_BONES, "@BC")})


def _boilers() -> Region:
    stone = Stone(masonry.PLATES, ("@OOO", "@G09", "@09+"), "ZSR@", "0" * 16, "09+K", "OPQ", (16, 16))
    return _region(
        "boilers", "#3a2028", stone, decor.column("QRRQQP", "RQP"), backdrops.boilers,
        floor={"furnace": decor.furnace(), "coal": decor.heap("900G", 2), "drum": decor.on_floor(decor.DRUM),
               "oil_can": decor.on_floor(decor.OIL_CAN), "stopcock": decor.on_floor(decor.STOPCOCK),
               "railing": decor.railing("9"), "rope": decor.on_floor(decor.ROPE)},
        ceiling={"chain": [decor.chain(2)], "short_chain": [decor.chain(1)], "hook": decor.hook(),
                 "lamp": decor.hanging_lamp()},
        wall={"gauges": decor.gauges(), "gear": decor.gear(20, "OQR"), "small_gear": decor.gear(11, "O09"),
              "torch": decor.wall_lamp(), "porthole": decor.porthole("G09", "BCD")},
        buried={"vent": decor.buried(decor.VENT, "@P0"), "pipe": decor.buried(decor.BURIED_PIPE, "@PQ")})


def _gallery() -> Region:
    stone = Stone(masonry.ASHLARS, ("@GGG", "GHIJ", "HIJK"), "XXXKH", "0011100001221000", "QRSX", "G0I", (16, 4))
    return _region(
        "gallery", "#18203c", stone, decor.column("IJIHHH", "JIH"), backdrops.gallery,
        floor={"drift": decor.drift(2, 6), "small_drift": decor.drift(1, 4), "long_drift": decor.drift(3, 8),
               "railing": decor.railing("K"), "telescope": decor.telescope(), "anchor": decor.anchor("HIK"),
               "bucket": decor.on_floor(decor.FROZEN_BUCKET), "bollard": decor.on_floor(decor.BOLLARD)},
        ceiling={"icicles": decor.icicles(1, 1), "more_icicles": decor.icicles(2, 2),
                 "many_icicles": decor.icicles(3, 3), "chain": [decor.chain(2)], "lamp": decor.hanging_lamp()},
        wall={"window": decor.window(), "chart": decor.chart(), "life_ring": decor.life_ring("JI%P"),
              "torch": decor.wall_lamp(), "helm": [outlined(decor.wheel(11, "PQR"), INK)]},
        buried={"ammonite": decor.buried(decor.AMMONITE, "@AH"), "bones": decor.buried(decor.FISH_BONES, "@GH")})


_MAKERS = {"cistern": _cistern, "boilers": _boilers, "gallery": _gallery}
NAMES = list(_MAKERS)


@cache
def region(name: str) -> Region:
    if name not in _MAKERS:
        raise ValueError(f"no region is called {name!r}; there are {', '.join(NAMES)}")
    return _MAKERS[name]()
