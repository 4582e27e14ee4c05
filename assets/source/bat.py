"""The flyer: a bat."""

from PIL import ImageOps

from pixels import Picture, compose, grid, outlined, stamp
from shapes import flashed
from sheet import Clip

WIDTH, HEIGHT = 20, 14

BODY = grid("""
    m....m
    v6..6v
    vmmvvv
    ##vv##
    vy##yv
    vvvvv5
    5W##W5
    .5vv5
    .7..7
""")

HURT_BODY = grid("""
    .
    m6..6m
    vmmvvv
    #vvvv#
    v#vv#v
    #vvvv#
    5v##v5
    .5qq5
    7....7
""")

# The west wing. All share one origin, so the shoulder stays in place.
WINGS: dict[str, Picture] = {
    "up": grid("..v .vrv vrrv vrqv rrqqv r.qqv ...qq ....q"),
    "high": grid(". . vvv rrrvv rrqrv r.qqq ..q.q"),
    "level": grid(". . . . .vvv vrrrv rrqrq r.q.q"),
    "low": grid(". . . . . ...vv .vvrq vrrqq vrq.q r.q r"),
    "down": grid(". . . . . ....v ...vq ..vrq .vrrq .vrq ..vq"),
}

# Wing and the body's height. The downstroke lifts the body.
FLAP = [("up", 0), ("high", 0), ("low", -1), ("down", -1), ("low", -1), ("level", 0)]


def _figure(wing: str, bob: int, body: Picture = BODY) -> Picture:
    west = compose(WIDTH, HEIGHT, (WINGS[wing], 2, 2 + bob))
    figure = compose(WIDTH, HEIGHT, (west, 0, 0), (ImageOps.mirror(west), 0, 0))
    stamp(figure, body, 7, 4 + bob)
    return outlined(figure)


def clips() -> list[Clip]:
    hurt = _figure("up", 0, HURT_BODY)
    falling = [ImageOps.flip(_figure(wing, 0, HURT_BODY)) for wing in ("level", "down")]
    return [
        Clip("idle", [_figure(wing, bob) for wing, bob in FLAP], 70),
        Clip("hurt", [flashed(hurt), hurt], 70),
        Clip("dead", [flashed(hurt), _figure("low", 0, HURT_BODY), *falling], 70, once=True),
    ]
