"""Words that can stand for one another in general English. Groups end at a semicolon or a line."""


def _groups(text: str) -> list[list[str]]:
    return [line.split() for line in text.replace(";", "\n").splitlines() if line.strip()]


# The short form comes first.
ABBREVIATIONS = {
    group[0]: group[1:]
    for group in _groups("""
    avg average mean; mean average; md median; mdn median; num number; n number; cnt count
    tot total; amt amount; pct percent percentage share; perc percent; qty quantity; freq frequency
    prob probability; proba probability; yr year; yrs year; mo month; mnth month; wk week; hr hour
    hrs hour; min minute minimum; mins minute; sec second; max maximum; dur duration; dt date
    wt weight; wgt weight; ht height; hgt height; len length; dist distance; vol volume
    temp temperature; hum humidity; pop population; dept department; loc location; lat latitude
    lon longitude; lng longitude; pt point; pts point; sal salary; inc income; rev revenue
    exp experience expenditure expectancy; edu education; educ education; emp employment
    unemp unemployment; occ occupation; cust customer; acct account; bal balance; adm admission
    ret retention return; grad graduation graduate; pred predicted; trt treatment; tx treatment
    ctrl control; dx diagnosis; hp horsepower; cyl cylinder; bath bathroom
    sq square footage; ft foot feet footage
    sqft footage; accel acceleration; govt government; cap capita; chol cholesterol; tv television
    km kilometre kilometer; lbs pound; kg kilogram kilo; g gram; mm millimetre millimeter
    """)
}

SYNONYMS = _groups("""
    female woman women girl lady ladies; male man men boy guy gentleman gentlemen; sex gender
    child children kid offspring; race ethnicity ethnic racial; black african; white caucasian
    senior elderly retiree; married marriage wed marital; hispanic latino latina; partner spouse
    income earnings earn salary wage pay paid paycheck compensation
   ; spend spending spent expenditure expense
    price value worth fetch; price cost fare fee charge pay paid rent bill
    revenue sales sell sold spend spent money
    debt owe balance; loan borrow; bill check tab; weight mass weigh; height stature; beak bill
    footage area sqft
    speed velocity pace; score point; grade mark score; math maths mathematics; duration time length
    education schooling educated; job occupation; absence absent miss skip; study studied
    admit admission accept acceptance; reject rejection deny denial denied; approve approval accept
    survive survival survivor alive live lived; life live lived lifespan longevity
    die died dying death dead mortality deceased perish fatality; murder homicide
    win won victory winner; lose lost loss defeat; buy bought purchase convert conversion
    leave left quit attrition churn cancel resign turnover; retain retention; sleep slept
    complete completion graduate graduation finish; control placebo untreated
    treat treatment therapy drug medication medicine; ill illness disease sick; recover recovery
    improve recover; vote voter ballot; reoffend recidivism recidivate rearrest; smoke smoker
    employ employment job; religion religious religiosity; satisfaction satisfied happy happiness
    holiday vacation; rain rainy rainfall precipitation; wind windy; sun sunny clear; snow snowy
    cloud cloudy overcast; mist misty fog foggy; car vehicle automobile; house home dwelling
    apartment flat apt; entire whole; bike biker bicycle cyclist cycling rider ride ridership rental
    college university; doctor physician; student pupil; worker employee staff; customer client
    city town; country nation; neighbourhood neighborhood district; colour color; tumour tumor
    centre center; cancer cancerous malignant malignancy; fibre fiber; check cheque; tip gratuity
    rating rated rate star; efficiency efficient economy economical mileage mpg; power horsepower
    automatic auto; monthly month; yearly annual year; weekly week; daily day; hourly hour
    available availability; prior previous past; actual true truth observed real; exercise workout
    predicted prediction forecast; class target label; mobile phone smartphone; alone solo
    desktop computer laptop pc; dinner supper evening; view viewed browse; violent violence
    accommodate guest capacity sleeps; built build construction constructed; poverty poor
    urban city cities urbanised urbanized urbanisation urbanization
    rural countryside; variant version; manual stick
    usa us america american; uk britain british; german germany; french france; chinese china
    spanish spain; dutch netherlands; swiss switzerland; italian italy; canadian canada
    january jan; february feb; march mar; april apr; june jun; july jul; august aug
    september sep sept; october oct; november nov; december dec; autumn fall
    monday mon; tuesday tue tues; wednesday wed; thursday thu thur thurs; friday fri; saturday sat
    sunday sun; before pre baseline; after post
""")

# Several words that mean one.
PHRASES = {
    r"(?:get|gets|got|getting|let) in(?:to)?": "admitted",
    r"the rest(?! day)": "the others",
    r"end(?:s|ed|ing)? up(?: being)?": "are",
    r"first[ -]time(?= \w+s\b)": "new",
    r"underpaid": "paid less",
    r"(?<!the )(?<!over )(?<!study )time(?= (?:spent|on) )": "duration",
    r"(?:hour|time) of (?:the )?day": "hour",
    r"at least (?:some|an?)": "over 0",
    r"(?:keeps?|kept|stops?|stopped) ((?:\w+ ){1,2})from": r"prevents \1",
    r"(?:go|goes|went|moves?) up or down|rises? or falls?": "direction",
    r"square f(?:oo|ee)t": "footage",
    r"(?<!the )lags?(?= (?!and|of|one|two|predict)[a-z]\D* (?:in|by|on) )": "does worse than",
    r"(?<!the )tops?(?= \D* by \W?\d)": "is more than",
    r"(\w+) by \1": "",
    r"(?:puts?|putting|makes?) a dent in|eats? into|takes? a toll on|(?:is|are) bad for": "worsens",
    r"(?:is|are) good for": "improves",
    r"(?:fail(?:s|ed)?|unable) to (?:find|reject|detect|show|see)": "do not find",
    r"protect(?:s|ed|ive)? (?:against|from)": "prevents",
    r"one [a-z]+ in (two|three|four|five|ten)": r"one in \1",
    r"add(?:s|ed)? up to": "come to",
    r"^((?:among|for) [\w ]{1,30}) within(?= \d)": r"\1 at most",
    r"years[ -]old": "years of age",
    r"high[ -]school": "hs",
    r"half an? (?!million)(\w+)": r"0.5 \1",
    r"costs? (?=you |them |an? \w+ (?:about |around |roughly )?\d)(\w+)": r"lowers \1",
    r"spen(?:ds?|t|ding)(?= (?:\S+ ){0,3}(?:time|longer|seconds|minutes|hours|days))": "have",
    r"turned (?:down|away)": "rejected",
    r"(?:go|goes|went|going|sell|sells|sold|selling) for": "price",
    r"miles (?:per|to the) gallon|(?:fuel|gas)[ -](?:efficien\w+|economy|mileage)": "mpg",
    r"over (?:time|the (?:years|decades))|through time|year (?:after|on) year": "with year",
    r"united states|U\.S\.A?\.?": "USA",
    r"united kingdom": "UK",
    r"(?:work|works|worked|working) from home": "remote",
    r"(?:get|gets|got|getting) better(?= (?:more|less|after|on|with)\b|\W*$)": "improve",
    r"ma(?:kes?|de|king)(?= (?:\w+ )?\$)": "earn",
    r"ma(?:kes?|de|king)(?= (?:\w+ )?(?:\d\S* )?(?:more|less)(?: than| money| on|\W*$))": "earn",
    r"(\d{1,2}) cents?": r"\1e-2",
    r"(?:out )?of (?:the |all )?(\d+) (\w+)[^,]{0,40}, (?:only )?(\d+)(?![%.])": r"\3 of \1 \2",
    r"by themselves|on their own": "alone",
    r"re-(?=\w)(offend\w*|arrest\w*)": r"re\1",
    r"out-?(earn|score|weigh|live|spend|sell|tip)(?:s|d|ed)?": r"\1 more than",
    r"outnumber(?:s|ed)?|outpaces?|outstrips?": "is more than",
    r"surpass(?:es|ed)?|exceed(?:s|ed)?(?! \W?\d)": "is more than",
    r"out-?perform(?:s|ed)?|beats?|(?:comes? out|is|are) ahead of": "does better than",
    r"trails?|trailed|underperforms?|lags? behind": "does worse than",
}

# Pairs that name the two sides of a yes-or-no column.
OPPOSITES = _groups("""
    male female; win lose; home away; home road; survive die; admit reject; pass fail; treat control
    churn stay; churn retain; success failure; benign malignant; urban rural; public private
    married single; employed unemployed; weekday weekend; manual automatic; day night; remote office
    remote onsite; domestic foreign; healthy ill; approve reject; online offline; new returning
    new existing; alone accompanied; married unmarried; felony misdemeanor
""")

# Words for several values at once.
COLLECTIVES = {
    group[0]: group[1:]
    for group in _groups("""
    weekend saturday sunday; weekday monday tuesday wednesday thursday friday
    summer june july august; winter december january february
    """)
}
