"""The dino, put together from a head, a face, a body, legs and the end of its scarf.

Every pose must cover its parts in src/games/runner/dino.c. A face changes no outline, so the
crash picture of a pose is as solid as the pose.
"""
from sheet import Picture

LINE = "RUNNER_LINE"
LEGEND = {"g": "DINO", "l": "DINO_LIGHT", "d": "DINO_SHADE", "b": "DINO_BELLY", "s": "DINO_SPIKE",
          "p": "DINO_CHEEK", "w": "DINO_EYE", "r": "SCARF", "R": "SCARF_SHADE", "k": LINE}
Placed = tuple[Picture, int, int]


def part(drawing: str) -> Picture:
    return Picture.parse(drawing, LEGEND)


HEAD = part("""
    ..ss.lllll......
    ..sslgggggll....
    ...ggggggggglll.
    ssgggggggggggggl
    .sgggggggggggkgg
    ..gggggggggggggg
    ssgggggggggggggg
    .sdggggggggggggg
    ..dgggggggggggg.
    ..ddgggbbbbbbb..
    ...dddbbbbbbb...
    """)
FACES = {
    "open": part("""
        ...www......
        ..wwkwk.....
        ..wwkkk.....
        ..wwkkk.....
        ...www......
        pp..k.......
        .....kkkkkk.
        """),
    "blink": part("""
        ............
        ............
        ..k...k.....
        ...kkk......
        ............
        pp..k.......
        .....kkkkkk.
        """),
    "crash": part("""
        ..k...k.....
        ...k.k......
        ....k.......
        ...k.k......
        ..k...k.....
        .......kkkk.
        ......kkppk.
        """),
}
BODY = part("""
    .........rrrrrrrrr..
    ........RRrrrrrrR...
    l......sggRRRRbbb...
    gl...s.gggggbbbbbgg.
    ggl.sslgggdgbbbbb.g.
    dggllgggggggdbbbb...
    .dggggggggggbbbbb...
    ..ddggggggggbbbb....
    ....dddgggggbbb.....
    """)
DUCKING_BODY = part("""
    .......s..s..s..rr..
    l.....ssllsllslrrr..
    gll.llgggggggggrrr..
    dggggggggggggggRrr..
    .dgggggggggggggRrr..
    ..ddggggggggdggRRr..
    ....ddggggbbbdgbRR..
    ......dgggbbbbbb....
    """)
STANDING_LEGS = part("""
    ...dggg.ddd....
    ...dggg..dd....
    ....gg...dd....
    ....gg...dd....
    ....gggb.dddb..
    """)
RUNNING_LEGS = [part("""
    ...dggg.dddd...
    ..dggg...ddddb.
    ...gg..........
    ...gggb........
    """), part("""
    ..ggggg.ddd....
    .gggg...ddd....
    .gg......dd....
    .b.......dd....
    .........dddb..
    """)]
LEAPING_LEGS = part("""
    .gggggg..dddd.b
    bggg.......dddd
    """)
CRAWLING_LEGS = [part("""
    ..ggg....dddb
    ..gggb.......
    """), part("""
    bggg....dd...
    ........dddb.
    """)]
HANGING_SCARF = part("""
    .....r
    ....rr
    ....rR
    """)
FLYING_SCARF = [part("""
    rr.......
    Rrrr.....
    ..Rrrr.rr
    ....RRrrr
    """), part("""
    .........
    ...rrr...
    rrrrRrrr.
    RR....Rrr
    """)]


def figure(width: int, height: int, parts: list[Placed]) -> Picture:
    picture = Picture(width, height)
    for piece, x, y in parts:
        picture.paste(piece, x, y)
    return picture.outlined(LINE)


def head(face: str, x: int, y: int) -> list[Placed]:
    return [(HEAD, x, y), (FACES[face], x + 4, y + 2)]


def standing(face: str) -> Picture:
    return figure(25, 27, [(STANDING_LEGS, 5, 21), (BODY, 1, 12), (HANGING_SCARF, 4, 12),
                           *head(face, 8, 1)])


def running(step: int, face: str) -> Picture:
    top = 2 - step  # it bobs
    return figure(25, 27, [(RUNNING_LEGS[step], 5, top + 20), (BODY, 1, top + 11),
                           (FLYING_SCARF[step], 1, top + 8), *head(face, 8, top)])


def jumping(face: str) -> Picture:
    """The top three rows stay clear, so that all of the dino is in view at the top of a jump."""
    return figure(25, 27, [(LEAPING_LEGS, 5, 24), (BODY, 1, 15), (FLYING_SCARF[0], 1, 11),
                           *head(face, 8, 4)])


def ducking(step: int, face: str) -> Picture:
    return figure(33, 15, [(CRAWLING_LEGS[step], 6, 12), (DUCKING_BODY, 1, 4), *head(face, 16, 1),
                           (FLYING_SCARF[step], 8, 1)])


def sprites() -> dict[str, Picture | list[Picture]]:
    return {
        "dino_stand": standing("open"),
        "dino_blink": standing("blink"),
        "dino_run": [running(step, "open") for step in (0, 1)],
        "dino_jump": jumping("open"),
        "dino_duck": [ducking(step, "open") for step in (0, 1)],
        "dino_run_crash": [running(step, "crash") for step in (0, 1)],
        "dino_jump_crash": jumping("crash"),
        "dino_duck_crash": [ducking(step, "crash") for step in (0, 1)],
    }
