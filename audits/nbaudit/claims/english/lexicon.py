"""General English that ties a sentence's words to the names in a table."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _lines(text: str) -> list[list[str]]:
    return [line.split() for line in text.replace(";", "\n").splitlines() if line.strip()]


FUNCTION_WORDS = words("""
    a an the this that these those it its they them their there we our my i you your he she his her
    is are was were be been being has have had having do does did can could may might will would
    should of in on at to for from with without by as and or but if so than then per into who whose
    which what when where while not no non nor each every any all both also only just very much
    about around among between across within versus vs compared likely often tend tends other others
    one ones same such up out over under
""")

# Parts of a column's name that a sentence need not repeat.
UNITS = words("""
    mm cm m km g kg mg lb lbs oz ml dl l ft sqft usd eur gbp dollars mph kph hz c f s ms sec mmhg
    kwh is has had was the of in per and id name flag
""")
GENERIC = words("""
    mean avg average median md total tot sum num number n no count cnt pct percent perc percentage
    rate ratio share cat category type code level status group index value val amount amt score
    text label ind indicator
""")

ABBREVIATIONS = {
    line[0]: line[1:]
    for line in _lines("""
    avg average mean; md median; num number; n number; cnt count; tot total; amt amount
    pct percent share; perc percent; qty quantity; freq frequency; prob probability; proba probability
    yr year; yrs year; mo month; mnth month; wk week; hr hour; hrs hour; min minute minimum
    mins minute; max maximum; dur duration; dt date; dob birth; wt weight; wgt weight; ht height
    hgt height; len length; dist distance; vol volume; temp temperature; hum humidity; pop population
    dept department; addr address; loc location; lat latitude; lon longitude; lng longitude
    pt point; pts point; sal salary; inc income; rev revenue; exp experience expenditure expectancy
    edu education; educ education; emp employment; unemp unemployment; occ occupation; cust customer
    acct account; bal balance; adm admission; ret retention return; grad graduation; pred predicted
    trt treatment; tx treatment; rx treatment; ctrl control; dx diagnosis; hp horsepower
    cyl cylinder; bed bedroom; bath bathroom; sq square; accel acceleration; govt government
    """)
}

SYNONYMS = _lines("""
    female woman women girl lady ladies; male man men boy gentleman gentlemen; sex gender
    child children kid offspring; race ethnicity ethnic racial; black african; white caucasian
    senior elderly retiree; married wed spouse; hispanic latino latina; partner spouse
    income earnings earn salary wage pay paid; price cost fare fee charge pay paid rent bill
    spend spending spent expenditure expense; revenue sales turnover sell sold; debt owe borrow loan
    weight mass weigh; height stature; speed velocity pace; score point; grade mark score
    duration time length; tenure stay seniority; education schooling educated; job occupation
    admit admission accept acceptance; reject rejection deny denial; approve approval accept
    survive survival alive live lived; die died dying death dead mortality deceased perish
    win won victory winner; lose lost loss defeat; buy bought purchase; leave left quit attrition churn
    retain retention; complete completion graduate graduation finish; treat treatment therapy drug
    control placebo untreated; ill illness disease sick; recover recovery; vote voter ballot
    reoffend recidivism rearrest; smoke smoker; employ employment job; religion religious
    holiday vacation; rain rainy rainfall precipitation; wind windy; sun sunny; snow snowy; cloud cloudy
    car vehicle automobile; house home dwelling; apartment flat apt; bike bicycle cycle cyclist
    rider ride biker; college university; doctor physician; student pupil; worker employee staff
    customer client; city town; country nation; neighbourhood neighborhood district; colour color
    tumour tumor; cancer cancerous malignant; fibre fiber; check cheque; tip gratuity; rating rated star
    efficiency economy mileage mpg; power horsepower; automatic auto; monthly month; yearly annual year
    weekly week; daily day; hourly hour; available availability; prior previous past
    actual true truth observed real; predicted prediction forecast; quality grade; exercise workout
    january jan; february feb; march mar; april apr; june jun; july jul; august aug
    september sep sept; october oct; november nov; december dec; autumn fall
    monday mon; tuesday tue tues; wednesday wed; thursday thu thur thurs; friday fri; saturday sat
    sunday sun
""")

# Pairs that name the two sides of a yes-or-no column.
OPPOSITES = _lines("""
    male female; win lose; home away; home road; survive die; admit reject; pass fail; treat control
    churn stay; churn retain; success failure; benign malignant; urban rural; public private
    married single; employed unemployed; weekday weekend; manual automatic; day night; left right
    domestic foreign; healthy ill; present absent; up down; approve reject; online offline
""")

# What each adjective measures: the nouns, then those that mean more of it, then less.
_DIMENSIONS = """
    length duration tenure: long longer longest lengthier / short shorter shortest
    height: tall taller tallest / short shorter shortest
    depth: deep deeper deepest / shallow shallower shallowest
    width: wide wider widest broader / narrow narrower narrowest
    weight mass: heavy heavier heaviest outweigh outweighs / light lighter lightest
    age: old older oldest / young younger youngest
    size: big bigger biggest large larger largest / small smaller smallest
    price cost fare charge: expensive pricier priciest costlier dearer / cheap cheaper cheapest
    income wealth earnings: rich richer richest wealthy wealthier / poor poorer poorest
    temperature: hot hotter hottest warm warmer warmest / cold colder coldest cool cooler
    speed: fast faster fastest quicker / slow slower slowest
    humidity: wetter damper / dry drier dryer driest
    distance: far farther further farthest / closer nearer closest nearest
    thickness: thick thicker thickest / thin thinner thinnest
    wind: windier windiest / calm calmer
    density: dense denser densest / sparser
    smoothness: smoother smoothest / rougher
    happiness: happier happiest / sadder unhappier
    year: newer newest / earliest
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
    promotes encourages benefits doubles doubled triples tripled strengthens accelerates
""")
LOWERING_VERBS = words("""
    decrease decreases decreased decreasing lowers lowered lowering reduce reduces reduced reducing
    cut cuts cutting hurt hurts harm harms harmed prevent prevents prevented suppress suppresses
    depresses diminishes shortens shortened worsen worsens worsened halves halved impairs damages
    slows slowed dampens discourages deters protects protected weakens undermines curbs subtracts
""")
_MORE = words("""
    more most high higher highest greater greatest rise rises rose rising grow grows grew growing
    climb climbs climbed gain gains gained up upward upwards above exceed exceeds exceeded extra
    additional better best outperform outperforms outperformed outscore outscored outscores beat
    beats surpass surpasses premium elevated likelier later jumps jumped advantage ahead outnumber
""")
_LESS = words("""
    less least fewer fewest low lower lowest lesser fall falls fell falling drop drops dropped
    dropping decline declines declined declining shrink shrinks shrank down downward downwards below
    worse worst reduction trail trails trailed underperform underperforms rarer earlier dips
    behind penalty disadvantage loses
""")
POLARITY |= dict.fromkeys(_MORE | RAISING_VERBS, 1) | dict.fromkeys(_LESS | LOWERING_VERBS, -1)

# These say good or bad, not up or down: "improves mortality" lowers it.
JUDGEMENTS = words("""
    better best worse worst improve improves improved improving worsen worsens worsened
""")
UNWANTED = words("error loss mortality death pain risk cost debt churn default delay pollution")

CALENDAR = words("day days hour hours week weeks month months year years time times season seasons")
NEGATIONS = words("not no non never without neither nor cannot lacking lack lacks")
MEASURE_VERBS = words("earn earned pay paid spend spent weigh weighed score scored cost owe tip")
