"""The words in which students describe flaws: which mean the same, and which mean little."""

import re

from nbaudit.grading.text import stems

_ALIKE = """
    interval ci bars uncertainty margin
    variance variability spread volatility
    luck lucky fluke noise
    threshold cutoff cut
    baseline benchmark bar yardstick
    trivial naive dumb simple heuristic
    shuffle random randomly mix scramble
    chronological temporal time date
    future later ahead
    past earlier older previous prior
    fold kfold cv
    holdout held unseen
    scaler scale standardise standardize normalise normalize
    tune pick choose chose chosen select optimise optimize search
    drop remove discard delete exclude vanish lose lost throw thrown
    missing nan null na blank
    impute fill fillna
    cap clip truncate clamp
    twice double duplicate
    id identifier
    feature predictor input variable column
    outcome target label answer
    rolling moving window
    shift lag
    cause causal causation causality drive
    correlation association
    memorise memorize memorization memorisation
    arbitrary magic unjustified unexplained
    correction bonferroni holm fdr
    adapt react respond adjust
    constant fixed flat
    profit roi return
    ai llm chatbot assistant chatgpt gpt
    author analyst writer
    motive incentive motivated
    persist forever indefinitely continue
    evaluate score grade assess
    train fit learn
    entire whole full everything
"""
_TELLING_NUMBER = re.compile(r"(?<![\d.,])\d{3}\b(?![.,]\d)")
_MEANING = {word: group[0] for group in map(stems, _ALIKE.splitlines()) for word in group}
# Words that could be said of any analysis.
GENERAL = frozenset(
    stems("""
    accuracy accurate actually affect ai analysis anyone anything appear approach assumption bad
    believe best better bias biased big bit careful check claim clean code concern conclusion
    confusing convince correct data dataset discuss done doubt downstream enough error evaluation
    everyone everywhere expert feel fine fishy flag flaw follow general generally good great hard
    high honestly ideal idk important improve inaccurate incentive incorrect involve issue kind
    know leak leakage limitation little lol look lot low made make math matter maybe me messy
    method methodology misleading mistake ml model more most must need nobody noise noisy number
    off overall overfit overfitting overly part people perfect perform performance perhaps place
    poor possible possibly potential practice prediction preparation prepare pretty probably
    problem problematic professor proper properly quality questionable quite really red reliable
    rely report responsibility result review right rigor rigorous risk robust section seem serious
    set shady signal sketchy sloppy some somehow someone something somewhat somewhere sort
    statistical statistics step strange strong stuff sure sus suspect suspicious take thing think
    too true trust trustworthy unclear understand unreliable use valid validation various way weak
    weird well work worry wrong
    """)
)


def meanings(text: str) -> list[str]:
    """Stems, with near synonyms replaced by the first of their group, and telling numbers."""
    return [_MEANING.get(word, word) for word in stems(text)] + _TELLING_NUMBER.findall(text)
