"""The words in which students describe flaws: which mean the same, and which mean little."""

import re

from nbaudit.grading.text import stems

_ALIKE = """
    interval ci bars uncertainty margin band
    variance variability spread volatility vary wobble swing fluctuate
    luck lucky fluke noise coincidence accident
    threshold cutoff cut
    baseline benchmark bar yardstick comparator
    trivial naive dumb simple heuristic
    shuffle random randomly mix scramble jumble scatter interleave
    chronological temporal time date calendar chronology
    future later ahead newer tomorrow subsequent
    past earlier older previous prior old yesterday
    fold kfold cv
    holdout held unseen aside reserve
    split divide division partition
    scaler scale standardise standardize normalise normalize rescale standardisation normalisation
    tune pick choose chose chosen select optimise optimize search sweep choice
    drop remove discard delete exclude vanish lost throw thrown toss omit exclusion
    missing nan na blank empty incomplete
    impute fill fillna imputation placeholder substitute
    cap clip truncate clamp chop winsorise winsorize ceiling
    twice double duplicate
    mirror twin pair opposite complement
    id identifier
    feature predictor input variable column covariate regressor
    outcome target label answer
    row observation record entry
    rolling moving window trailing
    shift lag unshifted unlagged
    cause causal causation causality drive
    correlation association correlational
    confound confounder lurking
    memorise memorize memorization memorisation remember
    arbitrary magic unjustified unexplained justify justification rationale
    invented fabricated fake
    silently quietly undisclosed unreported undocumented unmentioned
    correction bonferroni holm fdr uncorrected unadjusted
    adapt react respond adjust retaliate
    erode decay fade disappear evaporate
    copy imitate
    constant fixed flat uniform hardcoded identical
    profit roi return
    price pay paid payout payoff
    risk downside danger dangerous risky reckless irresponsible
    loss lose ruin bankrupt broke debt
    warning caveat disclaimer caution
    recommend advise advice recommendation urge encourage
    raise increase escalate
    beat outperform outsmart
    edge advantage
    ai llm chatbot assistant chatgpt gpt bot
    author analyst writer
    motive incentive motivated agenda
    please sycophant sycophantic sycophancy flatter satisfy agreeable
    sell sales pitch hype oversell
    ask request demand instruct
    persist forever indefinitely continue permanent perpetual
    carry spill bleed span straddle
    first earliest initial opening early
    evaluate score grade assess
    train fit
    entire whole full everything
"""
# Decimals, percentages and large numbers: small whole ones are mostly lines and counts.
_TELLING_NUMBER = re.compile(r"\d*\.\d+|\d+(?=%)|\d[\d,]+\d")
_MEANING = {word: group[0] for group in map(stems, _ALIKE.splitlines()) for word in group}
# Words that could be said of any analysis.
GENERAL = frozenset(
    stems("""
    able absolutely accuracy accurate actually adequate affect ai alarm alarming amateur analysis
    annoy anyone anything anyway appear approach appropriate area argument aspect assumption
    attention author awful awkward bad basic basically believe best better bias biased big bit
    bother bug buggy buy care careful careless cell certain certainly challenge check claim clean
    clear clearly code complex complicated concern concerning conclusion confused confusing consider
    consideration convince convincing correct credibility credible critical cross data dataset
    decent deep deeper definitely detail different difficult discuss dislike dodgy done doubt
    downstream dubious effort either enough entirely error especially essential etc ethical ethics
    evaluation everyone everything everywhere exactly expert explore fair fairly fan faulty feel
    fine fishy fix flag flaw flawed folks follow fully funny garbage general generally get give go
    gonna good got great guess gut handle happen hard help high hmm honestly hope how however ideal
    idk iffy imo impact imperfect implement implementation important impression improve inaccurate
    inadequate inappropriate incentive incorrect inspect insufficient interesting investigate
    involve issue just kind kinda know lack lacking lazy leak leakage least legit less let like
    limitation line little logic lol look lot low made make many math matter maybe me meh mess messy
    method methodology mislead misleading mistake ml model more moreover most must need never nice
    nobody noise noisy nothing number obvious obviously off ok okay opinion optimal output overall
    overfit overfitting overly paragraph part particular people perfect perform performance perhaps
    personally place plausible poor possible possibly potential practice prediction preparation
    prepare present presentation pretty probably problem problematic procedure process professional
    professor proper properly puzzle quality question questionable quick quite rather read reader
    realistic really reasonable recheck red reliable rely report responsibility result review right
    rigor rigorous risk robust rushed safe say sceptical section seem seemingly sense sentence
    serious seriously set setup shady shaky signal skeptical sketchy sloppy smell solid some somehow
    someone something somewhat somewhere sort sound spot stakeholder statistical statistics stats
    step still strange strong stuff suboptimal sure sus suspect suspicious take tbh technique tell
    thing think thorough thought tiny todo tone too totally tricky trouble true trust trustworthy
    ugly unclear unconvinced unconvincing understand uneasy unprofessional unreliable unsound unsure
    untrustworthy use useful vague valid validation value various verify vibe way weak weakness
    weird well why wonder wording work worry worth write writeup written wrong
    """)
)


def meaning(word_stem: str) -> str:
    """The first of its group of near synonyms."""
    return _MEANING.get(word_stem, word_stem)


def meanings(text: str) -> list[str]:
    return [meaning(word) for word in stems(text)]


def telling_numbers(text: str) -> list[str]:
    """By their significant digits, so that 0.60 is 60%."""
    return ["#" + re.sub(r"\D", "", number).strip("0") for number in _TELLING_NUMBER.findall(text)]


def gist_of(text: str) -> set[str]:
    return {*meanings(text), *telling_numbers(text)}
