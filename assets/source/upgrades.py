"""The upgrades' stand and icons, and the icons that the dungeon's map gives to rooms."""

from pixels import Picture, grid, inked, standing
from shapes import centred
from sheet import Clip

ICON_SIZE, ROLE_SIZE = 16, 7

PLINTH = """
    W888888888yyyz
    yzzzzzzzzzzzzc
    ..kkkkkkkkk2
    ...mllutllk
    ...mltuutlk
    ...mlltslkk
    .Wmmmmllllllk
    mllllllkkkkkk2
"""

# By the names of assets/upgrades.ini. Each is at most 14 by 14 before its outline.
ICONS = {
    "unknown": "..WWWW8 .W8yyyyo Wyo..8yo .....8yo ....8yo ...8yo ...yo . ...Wy ...yo",
    "spring_heels": """
        .7rrq .W888 .7rrq .7rrrq .7rrrr77r .rrrrrrrrq .888888888
        ...Wmmmml ..ml ...Wmmmml ........lk ...Wmmmml ..ml ..mmllllkk""",
    "second_wind": """
        ....Wu...Wu ....uWu..uWu WWu..uWu..uWu ......uWu..uWu .WWuu.tuu..tuu
        .....tut..tut uut.tut..tut ....ts...ts""",
    "parasol": """
        ......j ....jjjiih ..jjjijiiihh .jjjiijiihihh jjjiiijiihiihg jiihiihhihhhgg i..h..ed.h...g
        ......ed ......ed ......ed ...e..ed ...eeedc ....dcc""",
    "claws": """
        ..eeeeeed .eeeddddddc edddddddddcc eddcddccdccc W88.W88.W88 W88.W88.W88 W87.W87.W87
        W87.W87.W87 .W7..W7..W7 .W87.W87.W87 ..W8..W8..W8 ...W...W...W""",
    "cannonball": """
        ...W..W..W ...m..m..m . ....mllkk ...mWmlkk2 ..lmmllkkk2 ..lllkkkkk2 ..lkkkkkk22
        y.kkkkkk222.y oy.kkk2222.yo .oy.22222.yo ..roy8W8yor""",
    "iron_shell": """
        ......W ..W..Wml..m ..WmWWmmlll ...WWkmmkll .WmWmkmmkllkl ..Wmkmmmlkllk ..mmkmmllklkk
        .Wmmkmlllkkkkk .8yyyyyyzzzzzc .yzWzzWzzWzzcc""",
    "beeswax": """
        ....888y ...8yooyy ...yo88oy .888yo8yyyyo 8yooyyyyoodyo yo88oyyo88odo yo8yoyyo8yodo
        .yooyyoyoodo ..yyyo.oyod ...8y ...8y . ...8y ...yo""",
    "rubber_sap": """
        ......7 .....776 .....7666 ....7W6666 ...7WW66665 ...7W666665 ...76666665 ...66666655
        W...666555...W .W...5555...W . ..WW.WWWW.WW""",
    "big_heart": """
        ..777r..7rrr .7WW7rrrrrrrq 7WW7rrrrrrrrrq 7W7rrrWWrrrrrq 77rrrrWWrrrrrq rrrrWWWWWWrrqq
        .rrrWWWWWWrqq ..rrrrWWrrqq ...rrrWWrqq ....rrrrqq .....rrqq ......qq""",
    "tough_hide": """
        88eeeeeeeedd 8ddddddddccd ed7rrddrrqcd edrWrrrrrqcd edrrrrrrrqcd edrrrrrrqqcd eddrrrrqqccd
        .eddrrqqccd .edddqqcccd ..edddcccd ...eddccd .....dd""",
    "handful": """
        .......WWm ......WWmml ...8..Wmmlk ..8....llk . ..........WWm 8.88.888.WWmml .........Wmmlk
        ..........llk . ..8....WWm ...8..WWmml ......Wmmlk .......llk""",
    "quick_paws": """
        .......W8.W8 .......87.87 ....W8.77.77 ....87......W8 uuu.77......87 .......W888.77
        .uuuu.W88887 .....W8888877 uuu..88887777 ......877.77""",
    "flint": """
        ..........WWW .......WWWWmm .....WWWmmWlm ...WWWmmmWllk ...WmmmmWlllk ....mmmWlklk
        .y...mWllllk ....mWllklk y.8.Wl.llkk ..yW8...kk .o.8.y . ..y..o""",
    "lodestone": """
        ...777rrr ..7Wrrrrrq .7Wrrrrrrrq 7Wrrq..rrrrq 7rrq....7rrq 7rrq....7rrq 7rrq....7rrq
        WWml....WWml Wmml....Wmml mllk....mllk . u..u....u..u .uu......uu""",
    "firecracker": """
        ...........y ........y.yWy .........8.y ........8...o .....7rm ....7Wrrq ...8yrrrrq ..7ryyrrq
        .7Wrryoq 8yrrrrq 7ryyrq .rryo ..qq""",
    "sling": """
        ee.........ed ed6.......6dc ed.6.WWm.6.dc ed..6Wml6..dc .ed..llk..edc .eed.....edc ..eedd.eddc
        ...eedddcc .....edc .....8W8 .....edc .....8W8 .....edc .....dcc""",
}

# They have no outline, so that all seven pixels show their shape.
ROLES = {
    "fight": "W.....W .W...W ..W.W ...W o.W.W.o .o...o o.o.o.o",
    "trial": "...u ..uuu .uuuuu uu.u.uu ...u ...u ...u",
    "puzzle": ".vvvvv vv...vv .....vv ...vvv ...vv . ...vv",
    "treasure": ". .8888y 8yyyyyy ddd#ddd yyyWyyo yyyyyyo ooooooo",
    "shop": "..jjj ...i ..jjj .jjjji jjjWjii jjjjiii .iiiii",
    "rest": ".77.77 7W77777 7777777 7777777 .77777 ..777 ...7",
    "boss": "r.....r rrrrrrr r##r##r rW#r#Wr rrrrrrr .rrrrr .r.r.r",
}


def _icon(rows: str) -> Picture:
    picture = inked(rows)
    if max(picture.size) > ICON_SIZE:
        raise ValueError(f"an icon is {picture.width} by {picture.height}: {rows}")
    return centred(picture, ICON_SIZE)


def sheets() -> dict[str, list[Clip]]:
    return {"upgrade": [Clip("idle", [standing(inked(PLINTH))]),
                        *(Clip(name, [_icon(rows)]) for name, rows in ICONS.items())],
            "room_roles": [Clip(name, [centred(grid(rows), ROLE_SIZE)]) for name, rows in ROLES.items()]}
