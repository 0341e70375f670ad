"""Writes the small pictures of the start screen: each is an outlined figure on a rounded tile."""
from sheet import Picture, write_sheet

SIZE = 18
LEGEND = {letter: f"EMBLEM_{name}" for letter, name in {
    "k": "LINE", "w": "WHITE", "y": "GOLD", "o": "ORANGE", "r": "RED", "t": "TEAL", "g": "GREEN",
    "m": "MOSS", "s": "STONE", "b": "MIST"}.items()}

# The colour of the tile, of the ground at its foot if it has one, and the figure.
EMBLEMS = {
    "journey": ("DUSK", "", """
        r...r.........
        .ro..r........
        ..roo.or......
        r..ooooor.....
        .r.royyooo....
        ..rooyyyyyo...
        ...ooyywwyyo..
        ...royywsssyo.
        ....oywsssssy.
        ....oyysskssy.
        .....oysssssy.
        ......oysskso.
        .......oyyyo..
        """),
    "daily": ("SKY", "", """
        ..b......b..
        rrbrrrrrrbrr
        rrrrrrrrrrrr
        rrrrrrrrrrrr
        wwwwwwwwwwww
        wwwwwoowwwww
        wwwwwoowwwww
        wwoooyyoooww
        wwwoyyyyowww
        wwwwoyyowwww
        wwwoowwoowww
        wwwowwwwowww
        bbbbbbbbbbbb
        """),
    "endless": ("SKY", "SAND", """
        .....gg.....
        ....gggm....
        ....gggm....
        .g..gggm....
        ggm.gggm..g.
        ggm.gggm.ggm
        ggm.gggm.ggm
        gggggggm.ggm
        .mmmgggggggm
        ....gggmmmm.
        ....gggm....
        ....gggm....
        ....gggm....
        ....gggm....
        """),
    "classic": ("SAND", "", """
        ..y.ttttt.....
        .yyttttttttt..
        ..tttwwttttttt
        yyttwwkttttktt
        .yttwwkttttttt
        ..tttttttttttt
        yytttttkkkkkk.
        ..ttttwwwwww..
        ..rrrrrrr.....
        rrrrrrrrr.....
        r.ttttwww.....
        ..ttttwwwtt...
        """),
    "dragon": ("WINE", "", """
        y..y..........
        yy.yy.........
        .yygyggg......
        ..ggggwkggg...
        .gggggwkggggm.
        .ggggggggggg..
        mgggggw.w...o.
        .mggg....oooyo
        mggggw.ooyyyyo
        .gggggw..oooyo
        mgggwwww....o.
        .gggww........
        mgggww........
        """),
    "pong": ("COURT", "", """
        oy............
        oy............
        oy............
        oy............
        oy............
        oy......ww....
        .......wwww...
        .......wwwb.yo
        ........bb..yo
        ............yo
        ............yo
        ............yo
        ............yo
        """),
    "bounce": ("WATER", "", """
        .......oooo...
        .....oowwoorr.
        .....owwoorrr.
        ....oowoorrrrr
        ....ooorrrrrrr
        ....oorrrrrrrs
        b...rrrrrrrrrs
        .....rrrrrrss.
        b....rrrrssss.
        .......ssss...
        .b..b.........
        ..............
        ...b..........
        """),
    "party": ("DUSK", "", """
        .tttt...yyyy..
        ttwktt.yywkyy.
        tttttt.yyyyyyy
        ttttkk.yyyykk.
        tttww..yyyww..
        ttt....yyy....
        ..............
        .rrrr...gggg..
        rrwkrr.ggwkgg.
        rrrrrr.ggggggg
        rrrrkk.ggggkk.
        rrrww..gggww..
        rrr....ggg....
        """),
    "challenge": ("WINE", "", """
        ybbbbbbbbbbbb
        ywwkkwwkkwwkb
        ywwkkwwkkwwkb
        ykkwwkkwwkkwb
        ykkwwkkwwkkwb
        ywwkkwwkkwwkb
        ywwkkwwkkwwkb
        ybbbbbbbbbbbb
        y............
        y............
        y............
        y............
        o............
        """),
    "saved": ("COURT", "", """
        oooooooooo
        yyyyyyyyyy
        yyykyyyyyy
        yyykkyyyyy
        yyykkkyyyy
        yyykkkkyyy
        yyykkkyyyy
        yyykkyyyyy
        yyykyyyyyy
        yyyyyyyyyy
        yyyy..yyyy
        yyy....yyy
        yy......yy
        """),
    "more": ("COURT", "", """
        ttttt..yyyyy
        twttt..ywyyy
        ttttt..yyyyy
        ttttt..yyyyy
        ttttt..yyyyy
        ............
        ............
        rrrrr....w..
        rwrrr....w..
        rrrrr..wwwww
        rrrrr....w..
        rrrrr....w..
        """),
}


def emblem(tile: str, ground: str, drawing: str) -> Picture:
    figure = Picture.parse(drawing, LEGEND)
    layer = Picture(SIZE, SIZE)
    layer.paste(figure, (SIZE - figure.width) // 2, (SIZE - figure.height + 1) // 2)
    picture = Picture(SIZE, SIZE)
    for x, y in picture.points():
        if x not in (0, SIZE - 1) or y not in (0, SIZE - 1):
            picture.put(x, y, f"EMBLEM_{ground if ground and y >= SIZE - 5 else tile}")
    picture.paste(layer.outlined(LEGEND["k"]), 0, 0)
    return picture


if __name__ == "__main__":
    write_sheet("emblems", {f"emblem_{name}": emblem(*parts) for name, parts in EMBLEMS.items()})
