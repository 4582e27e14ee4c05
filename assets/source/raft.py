"""The raft: the ends of a row of logs, lashed under a deck."""

from PIL import ImageOps

from pixels import grid
from sheet import Clip

MIDDLE = grid("""
    ################
    8e88W8eee8e88e8e
    ddddy8ddddddcddd
    ####zy##########
    #b8eyzb##be88eb#
    be8dzydbbe8dddeb
    e8dccdec8edccdec
    eedcedec8edcedec
    dedddedceddddedc
    bddeedcbbcdeedcb
    #bccccb##bccccb#
    .######..######.
""")
END = grid("""
    ..##############
    .#8W88e8y8e88e8e
    .#dddcddzyddddcd
    .#######yz######
    #be88eb#zye88eb#
    #e8dddebyz8dddeb
    #edccdec8edccdec
    #edcedec8edcedec
    #ddddedceddddedc
    #cdeedcbbcdeedcb
    .#ccccb##bccccb#
    ..#####..######.
""")


def clips() -> list[Clip]:
    return [Clip("left", [END]), Clip("middle", [MIDDLE]), Clip("right", [ImageOps.mirror(END)])]
