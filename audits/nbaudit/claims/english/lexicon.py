"""Classes of everyday words: those that join a sentence, point up or down, or name nothing."""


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
# Talk about an analysis. It names a column only if the column is spelled the same.
NEUTRAL = words("""
    average averages averaged mean means median typical typically overall usually generally still
    significant significantly statistically substantially slightly strongly strong weak weakly
    clearly really actually basically pretty quite far way well even almost roughly nearly
    correlation correlated correlate associated association related relationship linked link
    difference different differ differs effect effects affect affects impact predict predicts
    predictor model models regression analysis data dataset sample result results evidence found
    find
    think believe show shows showed suggest suggests seem seems appear appears turns look looks
    get gets got go goes went come comes make makes give gives given take takes see use used using
    cause causes caused lead leads against after before during everyone everybody else remaining
    probability chance chances odds risk rate rates share proportion percent percentage fraction
    positive positively negative negatively matter matters test tested point points alone
    depend depends depending varies vary influence influences explain explains account accounts
    counterparts peers anyone elsewhere otherwise regular normal ordinary
""")
# What rows usually are. One of these alone does not name a longer column such as `applicant_age`.
ROW_NOUNS = words("""
    people person persons individuals folks customers customer clients patients patient students
    student pupils kids children adults employees employee workers staff applicants applicant users
    user visitors players player games teams citizen passengers respondents participants subjects
    defendants members homes houses listings cars company schools states countries riders trips
    graduates job
""")

# Parts of a column's name that a sentence need not repeat.
UNITS = words("""
    mm cm m km g kg mg lb lbs oz ml dl l sq ft sqft usd eur gbp dollars mph kph hz c f s ms sec mmhg
    kwh is has had was the of in per and to on id name flag
""")
GENERIC = words("""
    mean avg average median md mdn total tot sum num number n no count cnt pct percent perc
    percentage rate ratio share cat category type code level status group index value val amount amt
    score text label ind indicator abbreviation abbr day days year years yrs hours hrs week month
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

# These say good or bad, not up or down: "improves mortality" lowers it.
JUDGEMENTS = words("""
    better best worse worst improve improves improved improving worsen worsens worsened
""")
UNWANTED = words("""
    error loss mortality death pain risk cost debt churn default delay pollution turnover attrition
    crime poverty unemployment
""")
# Verbs that name a quantity, and so are never the unit of a number before them.
MEASURE_VERBS = words("earn earned pay paid spend spent weigh weighed score scored cost owe tip")
CALENDAR = words("""
    day days hour hours week weeks month months year years time times season seasons hourly daily
""")
NEGATIONS = words("not no non never without neither nor cannot lacking lack lacks")
