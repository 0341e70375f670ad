"""The garden skin's cat, and what is in its way. Each covers the hitboxes of what it replaces."""
from runner_obstacles import side_by_side
from sheet import Picture

LINE = "2b1a22"
INKS = {"k": LINE, "e": "fffefa",
        "o": "f7962f", "l": "ffbe5c", "d": "cf6224", "w": "fff2da", "v": "e8c9a8", "p": "ff8fa3",
        "b": "3d8be8", "B": "2a5cb8", "i": "9fd4ff", "y": "ffd93d", "Y": "e8a020",
        "r": "f0483e", "R": "b82c3c", "s": "ff8468", "g": "4cb84a", "G": "26804a", "h": "9be060",
        "t": "e07a48", "T": "a84e34", "n": "8a5230", "N": "543428", "u": "b878f0", "U": "8048c8",
        "a": "e4f4ffd0"}
Placed = tuple[Picture, int, int]


def part(drawing: str) -> Picture:
    return Picture.parse(drawing, INKS)


HEAD = part("""
    .ll.........ll..
    .opl.......lpl..
    .oppllldldlppl..
    .opooooddodoool.
    .ooooooooooooool
    dooooooooooooool
    oooooooooooooooo
    ddoooooowwwooooo
    ooooooowwwwwwooo
    ddooowwwwwwwwww.
    .doowwwwwwwwww..
    ..ddovwwwwwwv...
    """)
FLAT_EARS = part("""
    lll.......lll...
    .pplllldldlppl..
    """)
FACES = {
    "open": part("""
        .ek.....ek.
        .kk.....kk.
        .kk..pp.kk.
        p....nn...p
        ...nn..nn..
        """),
    "blink": part("""
        ...........
        k..k...k..k
        .kk..pp.kk.
        p....nn...p
        ...nn..nn..
        """),
    "crash": part("""
        k.k.....k.k
        .k.......k.
        k.k..pp.k.k
        .....kk....
        ....kppk...
        """),
}
COLLAR = part("Bbbbbbbbbb ......yy.. ......YY..")
BODY = part("""
    .......oooooooooo.
    ..ldlldlooooowwww.
    .lodoodoooooowwwww
    oooooodooooowwwwww
    ddooooooooooowwwww
    oooooooooooooowww.
    ddoooooooooooowww.
    dooooodwwwwdooowv.
    .doooodvvvvdooo...
    """)
LEAPING_BODY = part("""
    ..........ooooooooo....
    .......ldlooooowwww.oww
    .....ldlodooooowwwoooww
    ...lloodooooooowoooood.
    ..lodooooooooowwwddd...
    .ooooooooooowwwwww.....
    .ddoooooooowwwwwwv.....
    .ooooooodwwwwvvvv......
    .doooooddvvvv..........
    wooood.dddv............
    wwdddd.vv..............
    """)
CROUCHING_BODY = part("""
    .llldlldlldl....
    lloodoodoodooooo
    oooooodooooooooo
    oddooooooooooooo
    oooooooooooooooo
    dddoooodoooooooo
    .dooooodwwwwwwoo
    ..dooodvvvvvvooo
    """)
STANDING_LEGS = part("""
    ..ooo.dd....ooo.dd..
    ..oo..dd....oo..dd..
    ..oo..dd....oo..dd..
    ..www.vvv...www.vvv.
    """)
RUNNING_LEGS = [part("""
    .oooo.dd...ddooooo...
    woo..dd....ddd..oooww
    ww..vvv.....vvv....w.
    """), part("""
    ...oooodd..ooo.dd....
    ....ooodd..ooo.dvv...
    .....ooo...ooo.......
    ......www..wwww......
    """)]
CREEPING_LEGS = [part("ooww........oooowww ..................."),
                 part("..oooww...oooww.... ...................")]
TAILS = [part("""
    ..ww.
    .wwww
    .ddw.
    oo...
    dd...
    oo...
    dd...
    ooo..
    .ooo.
    """), part("""
    .....
    ww...
    www..
    .dd..
    .ool.
    ..dd.
    .ool.
    .dd..
    .ooo.
    """)]
LOW_TAILS = [part("ww....... wwdlldllo .wdoodooo"), part("......... wwdlldllo wwdoodooo")]


def figure(width: int, height: int, parts: list[Placed]) -> Picture:
    picture = Picture(width, height)
    for piece, x, y in parts:
        picture.paste(piece, x, y)
    return picture.outlined(LINE)


def head(face: str, x: int, y: int) -> list[Placed]:
    return [(HEAD, x, y), (FACES[face], x + 4, y + 5), (COLLAR, x + 2, y + 12)]


def standing(face: str) -> Picture:
    return figure(25, 27, [(STANDING_LEGS, 2, 22), (TAILS[0], 1, 7), (BODY, 2, 13),
                           *head(face, 8, 1)])


def running(step: int, face: str) -> Picture:
    return figure(25, 27, [(RUNNING_LEGS[step], 2, 22), (TAILS[step], 1, 7), (BODY, 2, 13),
                           *head(face, 8, 1)])


def jumping(face: str) -> Picture:
    return figure(25, 27, [(TAILS[1], 1, 11), (LEAPING_BODY, 1, 15), *head(face, 8, 3)])


def ducking(step: int, face: str) -> Picture:
    low_head = Picture(16, 11)
    low_head.rows = FLAT_EARS.rows + HEAD.rows[3:]
    return figure(33, 15, [(LOW_TAILS[step], 1, 6), (CROUCHING_BODY, 7, 4),
                           (CREEPING_LEGS[step], 9, 12), (low_head, 16, 1), (FACES[face], 20, 5)])


# A gnome, a toadstool and a pot of tulips.
SMALL = """
    .......... .......... ..........
    ....rs.... ....rr.... ...u.uu...
    ...Rrrs... ..Rrreer.. ..UuUuuu..
    ...Rrrs... .Reerrers. ..UuuUuu..
    ..Rrrrrs.. .Reerrrrs. ..UUuuUu..
    ..Rrrrrs.. .Rrrrrree. ...UUuu...
    .RRrrrrrs. .Rrreeree. .h..Gg..h.
    .vwkwwkww. .RRreerrr. .gh.Gg.hg.
    .ewwppwwe. .RRRRRRRR. .GghGghgG.
    .eeeppeee. .vnvvvvnv. .GGgGggGG.
    .Beeeeeeb. ...vwww... ...GGgG...
    .BBeeeebb. ..vwwwww.. .Tttttttl.
    .wBbeebbw. ...nvvv... .Tttttttl.
    ..Bbbbbb.. ...vwww... ..TTTTTT..
    ..NNyyNN.. ...vwww... ..Tttttl..
    ..Bbbbbb.. ...vwww... ..Twtwtw..
    ..BBBbbb.. ..vvwwww.. ..Tttttl..
    ..nnNNnn.. ..vwwwww.. ...Tttt...
    .NnnNNnnn. ..vvwwwv.. ...TTtt...
    .......... .......... ..........
    """
# A birdhouse, a sunflower and a clipped rose tree.
LARGE = """
    ............. ............. .............
    .....rrs..... .....yyy..... .....ghh.....
    ....Rrrrs.... ...y.yyy.y... ...Ggghhhh...
    ...Rrrirrs... ..yyyYyYyyy.. ..Ggpeggghh..
    ..Rrriiirrs.. ...yYnnnYy... ..Ggppgghhh..
    .Rrrbiiiirrs. .yyYnNnNnYyy. .GGgggghpehh.
    .RRBbbNNiirr. .yyynnNnnyyy. .Ggghgggppgh.
    ..BbbNNNNii.. ..YYnNnNnYY.. .GGgggGggggh.
    .RBbbNNNNbir. .yyyYnnnYyyy. .GpeGgggghgg.
    .RBbbbNNbbir. .yYyyYyYyyYy. .GppGggpeggg.
    .RBbbbbbbbir. .h.yYyyyYy.h. .GGGgGgppgGg.
    .RBbbbyybbir. .ghYY.Y.YYhg. .GGGGGgGGgGg.
    .RBBbbbbbbbr. .ghh.Ggg.hhg. .GGGGGGGGGGG.
    .vwwwwwwwwww. ..GghGgghgG.. ..GGGGGGGGG..
    ...NNnnnnN... ...GGGggGG... ...G.Nnn.g...
    ....nvwww.... ....GGggh.... ...GgNnngh...
    ....vwwww.... ....hGggG.... ....GNnng....
    ....vwwwg.... ..Bbbbbbbbi.. ..vwwwwwwww..
    ....vwghg.... ..Bbbbbbbbi.. ..vwwwwwwww..
    ....ggGww.... ...BBBBBBB... ...nvvvvvv...
    ....Gwwww.... ...Bbbbbbi... ...vwvwvww...
    ....vwwww.... ...Bebebei... ...vwvwvww...
    ....vwwgh.... ...Bbebebi... ...vwvwvww...
    ....hgGww.... ...Bbbbbbi... ....vwwww....
    ....Gwwww.... ....Bbbbb.... ....nvvvv....
    ...Ggvwwgh... ....BBbbb.... ...vvwwwww...
    ............. ............. .............
    """
BEE = part("""
    .....................
    ...lyyN..............
    ..yyyyyNNyyNNyy......
    .yyyyyyNNyyNNyyNN....
    yyekyyyNNyyNNyyNNew..
    yykkyyyNNyyNNyyNNwwwv
    yyyypyyNNyyNNyyNNww..
    .YnnyyYNNYYNNYYNNv...
    ..YYYYYNNYYNNYYN.....
    ......N..N..N........
    """)
FEELER = part("y. .N")
WINGS = [part("..aaa..... .aaaaa.aa. .aaeaaaaaa .aeaaaaaa. ..aaiaii.."),
         part(".......... .....aaaa. ...aaaeaaa ..aaeaaaaa ..aaiiii.."),
         part(".......... .......... .......... ....aaaaaa ..aaeeaaai")]


def own(picture: Picture) -> Picture:
    """With the garden's outline in place of the runner's."""
    picture.rows = [[LINE if ink == "RUNNER_LINE" else ink for ink in row] for row in picture.rows]
    return picture


def pictures() -> dict[str, Picture | list[Picture]]:
    return {
        "dino_stand": standing("open"),
        "dino_blink": standing("blink"),
        "dino_run": [running(step, "open") for step in (0, 1)],
        "dino_jump": jumping("open"),
        "dino_duck": [ducking(step, "open") for step in (0, 1)],
        "dino_run_crash": [running(step, "crash") for step in (0, 1)],
        "dino_jump_crash": jumping("crash"),
        "dino_duck_crash": [ducking(step, "crash") for step in (0, 1)],
        "small_cactus": [own(look) for look in side_by_side(SMALL, INKS)],
        "large_cactus": [own(look) for look in side_by_side(LARGE, INKS)],
        "bird": [figure(23, 18, [(BEE, 1, 3), (FEELER, 2, 2), (WINGS[beat], 7, 1)])
                 for beat in (0, 1, 2, 1)],
    }
