"""Makes small levels for the audit, from a seed: sound ones, and ones with one planted fault.

A level is a row of random sound pieces with one special piece among them. Each special piece has a
faulty form and a sound twin that looks much like it. Sizes are in tiles of 16 px.
"""

import random

TILE = 16
FLOOR = 14  # the row of the first floor


class Level:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.objects = []
        self.settings = self.random.choice([[], [], ["wall.enabled=false"], ["air_jump.count=0"]])
        self.x, self.floor = 0, FLOOR
        self.fault = None  # its kind, and the box in pixels in which it is to be reported

    def roll(self, least, most):
        return self.random.randint(least, most)

    def put(self, kind, x, y, width=0, height=0, **properties):
        self.objects.append((kind, x, y, width, height, properties))
        return len(self.objects)

    def stand(self, kind, x, floor=None, **properties):
        return self.put(kind, x + 0.5, self.floor if floor is None else floor, **properties)

    def ground(self, width, floor=None):
        """Adds ground that reaches the bottom of the map, and moves on. Returns its first column."""
        self.put("solid", self.x, self.floor if floor is None else floor, width, None)
        self.x += width
        return self.x - width

    def spikes(self, x, floor, width):
        self.put("hazard", x, floor - 0.4, width, 0.4)

    def door(self, x, **properties):
        self.put("solid", x, -40, 1, 40 + self.floor - 2)
        self.stand("door", x, **properties)

    def plant(self, kind, left, top, right, bottom):
        self.fault = (kind, [TILE * side for side in (left, top, right, bottom)])

    def tmx(self):
        height = max(y for _, _, y, _, _, _ in self.objects) + 3
        lines = [f'<map width="{self.x}" height="{height:.0f}" tilewidth="16" tileheight="16"><objectgroup>']
        for number, (kind, x, y, width, tall, properties) in enumerate(self.objects, 1):
            size = f'width="{width * TILE}" height="{(round(height) - y if tall is None else tall) * TILE}"'
            listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
            lines.append(f'<object id="{number}" type="{kind}" x="{x * TILE}" y="{y * TILE}" {size}>'
                         f"<properties>{listed}</properties></object>")
        return "\n".join(lines + ["</objectgroup></map>\n"])


# ---- Sound pieces ----


def flat(level):
    x = level.ground(level.roll(4, 7))
    level.stand(level.random.choice(["coin", "checkpoint", "coin"]), x + 2)


def step(level):
    level.floor += level.random.choice([-2, -1, 1, 2])
    level.ground(level.roll(3, 5))


def spiked_gap(level):
    width = level.roll(2, 3)
    level.spikes(level.ground(width, level.floor + 2), level.floor + 2, width)
    level.ground(3)


def plank_with_coin(level):
    x = level.ground(6)
    level.put("one_way", x + 1, level.floor - 3, 3, 0.25)
    level.stand("coin", x + 2, level.floor - 3)


def guarded(level):
    level.ground(1, level.floor - 1)
    level.stand("walker", level.ground(7) + 3)
    level.ground(1, level.floor - 1)
    level.ground(2)


# ---- Special pieces ----


def pit(level, is_faulty):
    """A hole in a thin floor, over a cave that is too wide for its walls to help."""
    depth, hole = level.roll(9, 12), level.roll(2, 3)
    bottom, width = level.floor + depth, 26 + hole
    x = level.ground(width, bottom)
    level.put("solid", x, level.floor, 13, 1)
    level.put("solid", x + 13 + hole, level.floor, 13, 1)
    level.ground(2)
    if is_faulty:
        level.plant("trap", x, level.floor + 1, x + width, bottom + 1)
    elif level.roll(0, 1):
        level.spikes(x + width - 3, bottom, 3)
    else:
        for row in range(level.floor + 2, bottom, 3):
            level.put("one_way", x + 13, row, hole, 0.25)


def wrong_door(level, is_faulty):
    """A key, a door to a closet below the way, and a door on the way."""
    x = level.ground(4)
    level.stand("key", x + 1)
    if not is_faulty:
        level.put("solid", x, -40, 4, 40 + level.floor - 2)  # so that neither key can be missed
        level.stand("key", x + 3)
    x = level.ground(9, level.floor + 3)
    level.put("solid", x + 4, level.floor, 5, 1)
    level.stand("door", x + 5, level.floor + 3)
    level.stand("coin", x + 7, level.floor + 3)
    level.door(level.ground(6) + 3)
    if is_faulty:
        level.plant("trap", x + 1, level.floor, x + 9, level.floor + 4)


def crate(level, is_faulty):
    """A crate that must hold down a plate, in a trough with a corner at each end."""
    level.floor += 2
    width = level.roll(11, 15)
    x = level.ground(width)
    level.stand("crate", x + level.roll(3, 5))
    plate = level.put("plate", x + width - 3, level.floor - 0.25, 3, 0.25)
    bottom = level.floor
    level.floor -= 2
    level.ground(10)
    if is_faulty:
        level.door(level.x - 2, opener=plate)
        level.plant("trap", x - 2, bottom - 3, x + 5, bottom + 1)


def drop_before_ability(level, is_faulty):
    """The air jump is up on a plank, or else after the drop. The wall beyond needs it."""
    level.settings = ["player.locked=air_jump", "wall.enabled=false"]
    x = level.ground(7)
    level.put("one_way", x + 1, level.floor - 3, 3, 0.25)
    if is_faulty:
        level.stand("ability", x + 2, level.floor - 3, gives="air_jump")
    else:
        level.stand("coin", x + 2, level.floor - 3)
    level.floor += level.roll(7, 9)
    width = level.roll(9, 12)
    x = level.ground(width)
    if is_faulty:
        level.plant("trap", x - 1, level.floor - 2, x + width, level.floor + 1)
    else:
        level.stand("ability", x + 4, gives="air_jump")
    level.floor -= 5
    level.ground(4)


def checkpoint_over_spikes(level, is_faulty):
    width = level.roll(3, 4) if "air_jump.count=0" not in level.settings else 3
    x = level.ground(width, level.floor + 2)
    level.spikes(x, level.floor + 2, width)
    level.ground(4)
    level.stand("checkpoint", x + 1 if is_faulty else x + width + 1)
    if is_faulty:
        level.plant("death_loop", x - 1, level.floor - 2, x + width + 1, level.floor + 3)


def way_over_the_top(level, is_faulty):
    x = level.ground(8)
    rows = range(level.floor - 3, -3 if is_faulty else 6, -3)
    for row in rows:
        level.put("one_way", x + 2, row, 4, 0.25)
    if is_faulty:
        level.plant("out_of_view", x, -6, x + 8, 1)


def far_gem(level, is_faulty):
    x = level.ground(9)
    top = level.floor - 6
    if level.roll(0, 1):  # in a box, which the twin's has no floor to
        level.put("solid", x + 2, top, 5, 1)
        for side in (x + 2, x + 6):
            level.put("solid", side, top, 1, 3)
        level.put("solid" if is_faulty else "one_way", x + 2, top + 3, 5, 0.5)
        row = top + 3
    else:  # or too high
        level.settings = ["wall.enabled=false", "roll.enabled=false"]
        row = level.floor - (9 if is_faulty else 4)
    level.stand("gem", x + 4, row)
    if is_faulty:
        level.plant("unreachable", x + 3, row - 2, x + 6, row + 1)


def blind_drop(level, is_faulty):
    """The way goes down a shaft. The twin's is shallow, or has no spikes."""
    is_deep = is_faulty or level.roll(0, 1)
    depth = level.roll(20, 28) if is_deep else 4
    level.floor += depth
    x = level.ground(8)
    level.put("solid", x + 8, -40, 2, 40 + level.floor - 3)
    if is_faulty or not is_deep:
        level.spikes(x, level.floor, level.roll(3, 4))
    level.ground(5)
    if is_faulty:
        level.plant("blind_hazard", x - 1, level.floor - depth - 1, x + 8, level.floor + 1)


SOUND_PIECES = [flat, step, spiked_gap, plank_with_coin, guarded]
SPECIAL_PIECES = [pit, wrong_door, crate, drop_before_ability, checkpoint_over_spikes, way_over_the_top,
                  far_gem, blind_drop]


def make(seed):
    """An odd seed has a fault. The kinds take turns."""
    level = Level(seed)
    level.stand("player", level.ground(5) + 2)
    for _ in range(level.roll(1, 3)):
        level.random.choice(SOUND_PIECES)(level)
    level.ground(2)
    SPECIAL_PIECES[seed // 2 % len(SPECIAL_PIECES)](level, seed % 2 == 1)
    level.ground(2)
    for _ in range(level.roll(0, 2)):
        level.random.choice(SOUND_PIECES)(level)
    level.stand("exit", level.ground(5) + 3)
    return level
