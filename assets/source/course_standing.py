"""What stands in each land in place of the cacti, its bird, and its spikes."""
from course_paint import Sprites, legend, paint
from runner_dino import LINE
from runner_obstacles import BIRD, BIRDS, side_by_side
from runner_rim import rimmed

# Two looks each, drawn around the cacti's hitboxes: a thistle and a flytrap, shards of ice,
# crystals of sulphur, and columns of basalt.
SMALL = {"JUNGLE": """
    .......... ..........
    ...l..l... ...l.l....
    ...gl.gl.. ..lg.gl...
    .l.dggg... ...dggg.l.
    .gldgkg.l. .l.dkgglg.
    ..dgkkglg. .glgkkggd.
    .T.dggggd. .Tddggg.T.
    .T.kdgdkT. .TtkdgdkT.
    .tT.tTt.T. .tT.tTtTT.
    .tTttTtTT. .ttTtTtTt.
    ..tttTTTt. ..tttTTt..
    ...ttTTt.. ...ttTT...
    ..lttTT... ...ttTTl..
    ...ttTTl.. ..lttTT...
    .T.ttTT... ...ttTT.T.
    .TtttTT.T. .T.ttTTTT.
    .tTttTTTT. .TTttTTTt.
    .ttTtTtTt. .ttTtTtTt.
    ..tttttt.. ..tttttt..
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
    ...dgll... ...dgll...
    ...dkll... ...dkll...
    ...dglg... .l.dglg.l.
    .l.dglg... .l.dglg.l.
    .l.dglg.l. .glkglgkl.
    .glkglg.l. .glkglgkl.
    .glkglgkl. .dlkglggl.
    .dlkglggl. .dglklkgl.
    .dglklkgl. .kdlkkggl.
    .kdglkggl. ..dglkgl..
    ..ddlkgl.. ..kdlkgl..
    ..kdgkgg.. ...kdkg...
    ..RLkkLR.. ..RRkLLR..
    .RLCLLCLR. .RLCLCCLR.
    .LCCKCCCR. .LCCCKCCR.
    .SCKSSCCL. .SCCKSCCL.
    .SSSSSSCC. .SSSSSSCC.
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
    .....gll..... .....ddg.....
    ....dggll.... ....ddggl....
    ....ddlll.... ....dddll....
    ....dklgl.... ....dgdkl....
    ....dglgl..l. .d..dgdgl....
    .l..dglgl..l. .d..dgdgl..d.
    .l..dglgl.gl. .dg.dgdgl..d.
    .gl.dglgl.gl. .dg.dgdgl.dg.
    .gl.dglglkgl. .dgkdgdgl.dg.
    .dglkglgkggl. .dggkgdgkdgl.
    .dglkglgkgll. .ddgkgdgkdgl.
    .ddglklkdggl. .dgglkdkdgll.
    ..ddlklkdgl.. ..dglkdkdll..
    ..kdglkkdg... ...glkkdglk..
    ...ddlkdgl... ...dglkdll...
    ...kdglkgl... ...dgkdglk...
    ..l.kdlkg..l. .d..gkdlk.d..
    ..glkdgkgkgl. .dgkgkglkdg..
    ..dglkkkkgl.. ..dgkkkkdgl..
    ..RdgkLRkgR.. ..RgkRLkglR..
    .RLLkLCLLkLR. .RLkLLCLkLLR.
    .LCCLCCKCLCR. .RCLCKCCLCCL.
    .SCCCKKSCCCL. .LCCCSKKCCCS.
    .SSCKSSSSCCL. .LCCSSSSKCSS.
    .SSSSSSSSSCC. .CCSSSSSSSSS.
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
    ........ ...#....
    ...#.... ..#l#...
    ..#l#... ..#l#...
    ..#l#... ..#l#...
    ..#l#..# .#gll#.#
    .#gll#.# .#gll#.#
    ##gll##d ##ggl##d
    ##ggl##d #dggll#d
    #dggll#k #dgggl#k
    #dgggl#k #ddggl#k
    #ddggg#k #ddggg#k
    ######## ########
    """


def sprites(land: str) -> Sprites:
    letters = legend(land)
    rows = [row.split() for row in SPIKES.strip().splitlines()]
    made: Sprites = {"spikes": [rimmed(paint(land, 8, 12, lambda x, y: rows[y][look][x]))
                                for look in (0, 1)]}
    if land == "DESERT":
        return made
    # Turf is what may be run on, and the plain themes give it the dino's colour.
    letters |= ({"T": "THORN_STEM", "t": "THORN_STEM_SHADE"} if land == "JUNGLE" else
                {"T": letters["l"], "t": letters["g"]})
    plumage = {"g": letters["g"], "l": letters["l"], "d": letters["d"], "k": LINE}
    up, level, down = side_by_side(BIRDS, BIRD | plumage)
    return made | {"small_cactus": side_by_side(SMALL[land], letters),
                   "large_cactus": side_by_side(LARGE[land], letters),
                   "bird": [up, level, down, level]}
