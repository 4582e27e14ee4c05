"""The icons of the status line and the menus."""

from pixels import Picture, compose, inked
from shapes import centred
from sheet import Clip

SIZE = 9

ICONS: dict[str, Picture] = {
    "heart": inked(".7r.rr 7Wrrrrq r7rrrrq rrrrrrq .rrrrq ..rrq ...q"),
    "heart_empty": inked(".ll.ll l22l22k l22222k l22222k .l222k ..l2k ...k"),
    "coin": inked("..8W8 .Wyyyy 8yy8oyo Wyy8oyo 8yy8oyd .yyyyd ..odd"),
    "coin_empty": inked("..lll .l222k l22222k l22222k l22222k .l222k ..kkk"),
    "key": inked(".8W8 .W.yo .8yyo ..8o ..8yyo ..8o ..yyod"),
    "gem": inked(".WWjji WjWjjih WWWWjji jiijhgh .jijgh ..jih ...h"),
    "gem_empty": inked(".lllll l22222k l22222k l22222k .l222k ..l2k ...k"),
    "clock": inked("..yyy .yW#Wz yWW#WWz yWW###z yWWWW8z .zW88z ..zzz"),
    "medal": inked("uut.tts .uttts ..8Wy .8Wyyo .8yyyo .yyyod ..odd"),
    "medal_empty": inked("llk.lkk .lkkkk ..lll .l222k .l222k .l222k ..kkk"),
    "lock": inked("..Wmm .W###l .m###l 8W88yyo 8yy#yyo 8yy#yyo yoooood"),
    "skull": inked(".WWWWm WWWWWWm W##W##m W##W##m mWW#Wmm .WWWWm .W#W#m"),
}
ARROW = inked("W8 WW8 W88y 88yyy yyyo yoo od")
MARKER = inked("WWWWWWW .WWWWW ..WWW ...W")


def clips() -> list[Clip]:
    arrows = [compose(SIZE, SIZE, (ARROW, x, 0)) for x in (0, 1, 2, 1)]
    return [*(Clip(name, [centred(icon, SIZE)]) for name, icon in ICONS.items()),
            Clip("arrow", arrows, 130),
            Clip("marker", [compose(SIZE, SIZE, (MARKER, 0, SIZE - MARKER.height))])]
