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

# Pairs that name the two sides of a yes-or-no column.
OPPOSITES = _groups("""
    male female; win lose; home away; home road; survive die; admit reject; pass fail; treat control
    churn stay; churn retain; success failure; benign malignant; urban rural; public private
    married single; employed unemployed; weekday weekend; manual automatic; day night; remote office
    remote onsite; domestic foreign; healthy ill; approve reject; online offline; new returning
    new existing; alone accompanied; married unmarried; felony misdemeanor
""")

# A word for several values at once, then the values.
COLLECTIVES = {
    group[0]: group[1:]
    for group in _groups("""
    weekend saturday sunday; weekday monday tuesday wednesday thursday friday
    summer june july august; winter december january february
    """)
}
