"""The flyer: a bat."""

from PIL import ImageOps

from pixels import Picture, compose, grid, outlined
from shapes import flashed
from sheet import Clip

WIDTH, HEIGHT = 20, 14

BODY = grid("""
    m....v
    v6..6v
    vmvvvv
    WWvvWW
    W#vvW#
    vvvvv5
    5W44W5
    .5vv5
    .7..7
""")

HURT_BODY = grid("""
    .
    m6..6v
    vmvvvv
    #vvvv#
    v#vv#v
    #vvvv#
    5v##v5
    .5qq5
    7....7
""")

# The west wing. All share one origin, so the shoulder stays in place.
WINGS: dict[str, Picture] = {
    "up": grid("..7 .7r 7rr7 rrqr rrqr r.qqr ...qq ....q"),
    "high": grid(". . 777 rrr7 rrqrr r.qqq ..q.q"),
    "level": grid(". . . . .777 7rrr7 rrqrq rqqqq r.q.q"),
    "low": grid(". . . . . ..777 .7rrq 7rqrq rrq.q r.q r"),
    "down": grid(". . . . . ....7 ...7r ..7rq .7rqq .rrq ..r"),
}

# Wing and the body's height. The downstroke lifts the body.
FLAP = [("up", 0), ("high", 0), ("low", -1), ("down", -1), ("low", -1), ("level", 0)]


def _figure(wing: str, bob: int, body: Picture = BODY) -> Picture:
    west = compose(WIDTH, HEIGHT, (WINGS[wing], 2, 2 + bob))
    east = ImageOps.mirror(west)
    return outlined(compose(WIDTH, HEIGHT, (west, 0, 0), (east, 0, 0), (body, 7, 4 + bob)))


def clips() -> list[Clip]:
    hurt = _figure("up", 0, HURT_BODY)
    falling = [ImageOps.flip(_figure(wing, 0, HURT_BODY)) for wing in ("level", "down")]
    return [
        Clip("idle", [_figure(wing, bob) for wing, bob in FLAP], 70),
        Clip("hurt", [flashed(hurt), hurt], 70),
        Clip("dead", [flashed(hurt), _figure("low", 0, HURT_BODY), *falling], 70, once=True),
    ]
