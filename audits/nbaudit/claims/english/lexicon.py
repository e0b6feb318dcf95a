"""Classes of everyday words: those that join a sentence, name the rows, or point up or down."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = words("""
    a an the this that these those it its they them their there we our my i you your he she his her
    is are was were be been being has have had having do does did can could may might will would
    should of in on at to for from with without by as and or but if so than then per into who whose
    which what when where while not no non nor each every any all both also only just very much
    about around among between across within versus vs compared likely often tend tends other others
    one ones same such up out over under
""")
# What rows usually are.
ROW_NOUNS = words("""
    people person persons individuals folks customers customer clients patients patient students
    student pupils kids children adults employees employee workers staff applicants applicant users
    user visitors players player games teams citizen passengers respondents participants subjects
    defendants members homes houses listings cars company schools states countries riders trips
    graduates job
""")

# What each adjective measures: the nouns, then those that mean more of it, then less.
_DIMENSIONS = """
    length duration tenure: long longer longest lengthier / short shorter shortest
    height: tall taller tallest / short shorter shortest
    depth: deep deeper deepest / shallow shallower shallowest
    width: wide wider widest broader / narrow narrower narrowest
    weight mass: heavy heavier heaviest / light lighter lightest
    age: old older oldest / young younger youngest
    size area: big bigger biggest large larger largest / small smaller smallest
    price cost fare charge: expensive pricey pricier priciest costlier / cheap cheaper cheapest
    income wealth earnings gdp: rich richer richest wealthy wealthier / poorer poorest
    temperature: hot hotter hottest warm warms warmer warmest / cold colder coldest cool cooler
    speed: fast faster fastest quicker / slow slower slowest
    humidity: wetter damper muggier / dry drier dryer driest
    distance: farther further farthest / closer nearer closest nearest
    thickness: thick thicker thickest / thin thinner thinnest
    wind: windier windiest / calm calmer
    density: dense denser densest / sparser
    smoothness: smoother smoothest / rougher
    happiness satisfaction: happier happiest / sadder unhappier
    year built: newer newest / earliest
    strength: stronger strongest / weaker weakest
    darkness intensity: darker / paler
"""
MEASURES: dict[str, list[str]] = {}
POLARITY: dict[str, int] = {}
for _line in _DIMENSIONS.strip().splitlines():
    _nouns, _adjectives = _line.split(":")
    for _sign, _side in zip((1, -1), _adjectives.split("/"), strict=True):
        for _adjective in _side.split():
            MEASURES.setdefault(_adjective, []).extend(_nouns.split())
            POLARITY[_adjective] = _sign

RAISING_VERBS = words("""
    increase increases increased increasing raise raises raised raising boost boosts boosted
    boosting lift lifts lifted improve improves improved improving enhance enhances enhanced
    help helps helped inflates elevates extends prolongs prolonged lengthens add adds added
    promotes encourages benefits strengthens accelerates
""")
LOWERING_VERBS = words("""
    decrease decreases decreased decreasing lowers lowered lowering reduce reduces reduced reducing
    cut cuts cutting hurt hurts harm harms harmed prevent prevents prevented suppress suppresses
    depresses diminishes shortens shortened worsen worsens worsened impairs damages slashes
    slows slowed dampens discourages deters protects protected weakens undermines curbs subtracts
""")
_MORE = words("""
    more most high higher highest greater greatest rise rises rose risen rising grow grows grew
    grown growing climb climbs climbed climbing soar soars soared surge surges spike spikes gain
    gains gained up upward upwards above extra additional
    better best premium elevated likelier later jump jumps jumped advantage ahead steeper busier
    easier
""")
_LESS = words("""
    less least fewer fewest low lower lowest lesser fall falls fell fallen falling drop drops
    dropped dropping decline declines declined declining shrink shrinks shrank shrinking plummet
    plummets sinks down downward
    downwards below worse worst reduction rarer earlier dip dips behind penalty disadvantage harder
""")
POLARITY |= dict.fromkeys(_MORE | RAISING_VERBS, 1) | dict.fromkeys(_LESS | LOWERING_VERBS, -1)

NEGATIONS = words("not no non never without neither nor cannot lacking lack lacks")
