"""What stands in each land in place of the cacti, its bird, and its spikes."""
from runner_dino import LINE
from runner_obstacles import BIRD, BIRDS, side_by_side
from things_paint import Sprites, legend, paint

# Two looks each, drawn around the cacti's hitboxes: a pitcher plant and a flytrap, shards of ice,
# stalagmites, and columns of basalt.
SMALL = {"JUNGLE": """
    .......... ..........
    ...dggl... ...ggll...
    ..dgggll.. ..dglggl..
    ..d#l#l#.. ..#l#l#l..
    ..k#####.. ..#####k..
    ..dl#l#l.. ..l#l#ld..
    .T.dggl.T. .T.dggl.T.
    .T.dkgl.T. .Tt.gkl.T.
    .tTdggltT. .tTdgglTT.
    .tTdgklTt. .tTdkglTt.
    ..tdgglt.. ..tdgglt..
    ...dggl... ...dggl...
    ..dgkggl.. ..dggkgl..
    ..dgggkl.. ..dkgggl..
    ..dkgggl.. ..dggkgl..
    ..ddgggg.. ..ddgggg..
    ...ddgg... ...ddgg...
    .T.tTTt.T. .T.tTTt.T.
    .tTttTTTt. .tTttTTTt.
    .......... ..........
    """, "ICE": """
    .......... ..........
    ....gl.... ....gl....
    ...dgll... ...dgll...
    ...dgll... ...dlgl...
    ...dlgl.l. .l.dggl...
    ...dggl.l. .l.dggl...
    .l.dggkgl. .glkggl.l.
    .l.dggkgl. .glkgll.l.
    .glkglkgl. .glklgkgl.
    .glklgkgl. .dlkggkgl.
    .dlkggkll. .dgkggkgl.
    .dgkggkgl. .dlkggkll.
    .dlkggkg.. ..dkglkgl.
    ..dkglkg.. ..dklgkg..
    ..dklgkl.. ..dkggkl..
    ..dkggkg.. ..dkggkg..
    ..dkggkl.. ..dkggkl..
    .TTkdgkTT. .TTkdgkTT.
    .ttTTtTTT. .ttTTtTTT.
    .......... ..........
    """, "CAVES": """
    .......... ..........
    ....gl.... ....gl....
    ...dggl... ...dggl...
    ...dggl... ...dggl...
    ...kddg... ...dggl.l.
    .l.dggl... ...kddg.l.
    .l.dggl.l. .l.dggl.l.
    .g.dggl.l. .l.dgglkl.
    .gkdgglkl. .gkdgglkg.
    .dkkddgkg. .gkdgglkl.
    .glkgglkl. .dkkddgkl.
    .glkgggll. .glkggggl.
    .dgkggggl. .glkggggl.
    .kddkdddg. .dgkggggl.
    .dgggggll. .kddkdddg.
    .dggggggl. .dgggggll.
    .ddgggggl. .ddgggggl.
    .kkdddddg. .ddgggggl.
    .ddggggll. .kkdddddg.
    .......... ..........
    """, "VOLCANO": """
    .......... ..........
    ...glll... ...glll...
    ...dggl... ...dggl...
    ...dSCg... ...dSCg...
    ...dSCg... ...dSLg...
    ...dSLgll. .glgSCg...
    .gldSCdgl. .dgdgCgll.
    .dgdgCdCg. .dSdSgdgl.
    .dSdSgdCg. .dSdSCdCg.
    .dSdSCdLg. .dSdSCdCg.
    .dSdSCdCg. .dgdSLdLg.
    .dggSLdCg. .dSdSCdCg.
    .dSdSCggg. .dSdSCggg.
    .dSdSCdCg. .dSdgCdCg.
    .dSdgCdCg. .dSdSgdCg.
    .dSdSgdLg. .dSdSCdLg.
    .dSgSCgCg. .dSgSCgCg.
    .dgldglgl. .dgldglgl.
    .gllgllll. .gllgllll.
    .......... ..........
    """}
LARGE = {"JUNGLE": """
    ............. .............
    ....dggll.... ....dggll....
    ...dgkggll... ...dggkgll...
    ..dggggkgll.. ..dgkgggkll..
    ..l#l#l#dgl.. ..dgggggggl..
    ...#####kgl.. ..#l#l#ldgl..
    ...#####kgl.. ..######kgl..
    ..#l#l#ldgl.. ..l#l#l#dgl..
    .Tdgggggkg.T. .Tddgkgggg.T.
    .TTddggggd.T. .T.kddggdk.T.
    .tTTkdddk.TT. .TT.tTtTt.TT.
    .ttTtTtTtTTt. .tTTtttTTTTt.
    .tttttTTTttt. .tttttTTTttt.
    ...tttTTTt... ...tttTTTt...
    ....ttTTt.... ....ttTTt....
    ...lttTTt.... ....ttTTtl...
    ....ttTTt.... ....ttTTt....
    ....ttTTtl... ...lttTTt....
    ....ttTTt.... ....ttTTt....
    ...lttTTt.... ....ttTTtl...
    ....ttTTt.... ....ttTTt....
    .T..ttTTt..T. .T..ttTTt..T.
    .tT.ttTTt.TT. .tT.ttTTt.TT.
    .ttTttTTtTTt. .ttTttTTtTTt.
    ..ttttTtTtt.. ..ttttTtTtt..
    ...ttttttt... ...ttttttt...
    ............. .............
    """, "ICE": """
    ............. .............
    .....gll..... .....gll.....
    ....dggll.... ....dggll....
    ....dglll.... ....dglll....
    ....ddlgl.... ....ddlgl....
    ....dglgl..l. .l..dglgl....
    ....dglll..l. .l..dglgl....
    .l..dglgl.gl. .gl.dglll..l.
    .l..dllgl.gl. .gl.dglgl..l.
    .gl.dglglkgl. .dlkdllgl.gl.
    .gl.dglglkll. .dlkdglgl.gl.
    .dlkdglglkgl. .dgkdglglkgl.
    .dlkdglllkgl. .dlkdglglkll.
    .dgkdglglkg.. ..dkdglllkgl.
    ..dkdllglkl.. ..dkdglglkg..
    ..dkdglglkg.. ..dkdllglkl..
    ..dkdglglkg.. ..dkdglglkg..
    ..dkdglglkl.. ..dkdglglkg..
    ..dkkglllkg.. ..dkdglklkl..
    ..dklkggkll.. ..dkdgklkkg..
    ..dkglkkgll.. ..dkdkglklg..
    ..dkdglkglg.. ..dkdkglklg..
    ..dkdglkdlg.. ..dkdkglkdg..
    ..TkdglkdlT.. ..TkdkdgkdT..
    .TTTkdgTTTTT. .TTTTkdTTTTT.
    .tttTTtttTTT. .tttTTtttTTT.
    ............. .............
    """, "CAVES": """
    ............. .............
    .....ggl..... .....ggl.....
    ....dggll.... ....dggll....
    ....dgggl.... ....dgggl....
    ....kdddg.... ....dgggl....
    ....dggll.... ....kdddg..l.
    .l..dgggl.... ....dggll..l.
    .l..dgggl..l. .l..dgggl.gl.
    .gl.dgggl..l. .l..dgggl.gl.
    .gl.kdddg.gl. .gl.dgggl.dg.
    .dg.dggll.gl. .gl.kdddgkgl.
    .glkdggglkdg. .dgkdggllkgl.
    .glkdggglkgl. .glkdggglkgl.
    .dgkdggglkgl. .glkdggglkgl.
    .kdkkddddgkg. .dgkdgggglkg.
    .dgdgggggllg. .kdkkdddddgg.
    ..ddggggggl.. ..dgggggggl..
    ..ddgTggggl.. ..ddggggTgl..
    ..ddgtggggl.. ..ddggggtgl..
    ..kkdddddgg.. ..ddggggggl..
    ..dgggggggl.. ..kkdddddgg..
    .ddgggggggll. .ddgggggggll.
    .ddggggggTgl. .ddgTggggggl.
    .kdddggggtgl. .kddtggggggl.
    .kkkddddddgg. .kkkddddddgg.
    .dddgggggggl. .dddgggggggl.
    ............. .............
    """, "VOLCANO": """
    ............. .............
    ....gllll.... ....gllll....
    ....dgggl.... ....dgggl....
    ....dSCLg.... ....dSCLg....
    ....dSCLg.... ....dSCCg....
    ....dSCCg.... .gllgSCLg....
    ....dgCLglll. .dggdSgLg....
    ....dSggdggl. .dSCdSCgglll.
    .gllgSCLdCLg. .dSCdSCLdggl.
    .dggdSCLdCLg. .dSCdSCLdCLg.
    .dSCdSCCdCCg. .dgCdSCCdCLg.
    .dSCdSCLdgLg. .dSgdSCLdCCg.
    .dSCdSCLdCgg. .dSCdgCLdCLg.
    .dgCdSgLdCLg. .dSCdSggdCLg.
    .dSggSCgdCLg. .dSCdSCLdggg.
    .dSCdSCLdCCg. .dSCdSCLdCLg.
    ..dSdSCLdCg.. ..dSdSCCdCg..
    ..dSdSCCdLg.. ..dSdSCLdLg..
    ..dSdgCLdCg.. ..dggSCLdCg..
    ..dSdSggggg.. ..dSdSgLdCg..
    ..dSdSCLdCg.. ..dSdSCggLg..
    ..dSgSCLdLg.. ..dSgSCLdCg..
    ..dSgSCLgCg.. ..dSgSCLgCg..
    .ddglgCglggl. .ddglgCglggl.
    .dgllglllgll. .dgllglllgll.
    .gglllllllll. .gglllllllll.
    ............. .............
    """}
SPIKES = """
    ...##... ...##...
    ..#gl#.. ..#gl#..
    ..#gl#.. ..#gl#..
    .#dggl#. .#dgll#.
    .#dgll#. .#dggl#.
    #kdgggl# #kdglgl#
    #kddggl# #kddggl#
    ######## ########
    """


def sprites(land: str) -> Sprites:
    letters = legend(land)
    rows = [row.split() for row in SPIKES.strip().splitlines()]
    made: Sprites = {"spikes": [paint(land, 8, 8, lambda x, y: rows[y][look][x])
                                for look in (0, 1)]}
    if land == "DESERT":
        return made
    plumage = {"g": letters["g"], "l": letters["l"], "d": letters["d"], "k": LINE}
    up, level, down = side_by_side(BIRDS, BIRD | plumage)
    return made | {"small_cactus": side_by_side(SMALL[land], letters),
                   "large_cactus": side_by_side(LARGE[land], letters),
                   "bird": [up, level, down, level]}
