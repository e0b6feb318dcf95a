"""What a sentence commits to: a cause, a hedge or a denial."""

import re

from nbaudit.claims.english import lexicon


def pattern(text: str) -> re.Pattern[str]:
    """Whole words in any letter case. A line break in `text` separates alternatives."""
    alternatives = "|".join(line.strip() for line in text.strip().splitlines())
    return re.compile(rf"(?<!\w)(?:{alternatives})(?!\w)", re.IGNORECASE)


_CAUSE = pattern(r"""
    caus(?:es|ed|ing)|(?<!the )(?<!a )(?<!of )(?<!all-)cause|(?:a|the) cause of|causal(?:ly)?
    (?:leads?|led|leading) to|(?:results?|resulted|resulting) in(?! (?:the|this|table|figure)\b)
    because of|due to|thanks to|responsible for|as a result of|brings? (?:about|out)|drives|drove
    driven by
    drives? (?:up|down|these|the|most)|affect(?:s|ed)?|influences|influenced|impacts|impacted
    triggers|induces
    (?:makes?|made) (?!up |after |before |in |by |of )(?:\w+ ){1,3}(?:more|less|better|worse|\w+ier)
    makes? (?:them|people|you) \w+
    makes? (?!up |more |less )(?:\w+ ){1,3}\w{3,}er(?=\.?$)
    (?:keeps?|stops?) (?:\w+ ){1,2}from \w+ing|costs (?:you|them|an? \w+) (?:\w+ )?(?:\d\S*|half)
    (?:push|forc|prompt|motivat)(?:e?s|ed)? (?:\w+ ){1,2}to|protects (?:against|from)|pays? off
    translates? (?:in)?to
    push(?:es|ed)? (?:\w+ ){0,3}(?:up|down)|is the reason
    (?:doubl|tripl|halv)(?:es|ed) (?:the|your|their)|drags? (?:\w+ ){0,3}down
""")
_HEDGE = pattern(r"""
    (?-i:may)|might|could|perhaps|possibly|probably|potentially|plausibl[ey]|maybe|presumably
    seems?|seemed|appears?|appeared|suggest(?:s|ed|ing)?|hints?|consistent with|whether|if|would
    \w*(?:not|n['’]t) (?:show|prove|mean|imply|establish)|no evidence that
    hypothes\w+|suspect|tempting|unclear|cannot|can't|can’t|not necessarily|possible|assum\w+
""")
_ASSOCIATION = pattern(
    r"associat\w+|correlat\w+|linked|related|relationship|tends?|tended|predict(?:ed|ions?)"
)
_DISCLAIMER = re.compile(
    r"(?:[,;(] ?| [-–—] |,? (?=but|though|although))"
    r"(?:but|though|although|which|however|this|that|we|correlation)\b"
    r"(?=.*(?:\bnot\b|n['’]t|cannot|\bno\b|\bmay\b|\bmight\b))"
    r"(?=.*\b(?:caus|confound|prove|imply)).*",
    re.IGNORECASE,
)
# These are worded as denials, but only add force.
_EMPHASIS = pattern(r"""
    (?:and )?(?:it(?: is|'s| was) not|it (?:is|was)n't|not) even close|no contest
    (?:there(?: is|'s) )?no (?:doubt|question|surprise)(?: that| about it)?|not surprisingly
""")
# What comes after a shorter opening, such as "Overall,", is the claim itself.
_SHORTEST_CLAIM = 20
_NO_SKILL = re.compile(
    r"(?:(?:\bnot|n['’]t|\bfail\w* to) (?:\w+ ){0,2}(?:beat|outperform|improve on|better than)"
    r"|\b(?:no|barely|hardly|little) better than|\bworse than|\bf[ae]ll\w* short of)"
    r"(?: \S+){0,7}? (?:chance|guess|baseline|naive|majority|dummy|always|coin|persistence)",
    re.IGNORECASE,
)
_TRANSITIVE = lexicon.RAISING_VERBS | lexicon.LOWERING_VERBS
# After these, "increase" or "reduced" is a noun or an adjective.
_NOT_A_SUBJECT = lexicon.words("""
    a an the with of in to and or have has had is are was were show shows showed shown an each every
    per unit for by from as
""")
# Before these, the verb has no object: "price increases with size".
_NOT_AN_OBJECT = lexicon.words("""
    up with as by from in over when at for to after during across among on and but while than
    between
    slightly sharply steadily significantly about roughly too so more less vs versus compared
    against faster substantially
    strongly
""")


def without_disclaimer(sentence: str) -> str:
    """Drop mere emphasis, and a closing caveat such as "but this does not show a cause"."""
    sentence = _EMPHASIS.sub("", sentence).strip(" ,")
    caveat = _DISCLAIMER.search(sentence, _SHORTEST_CLAIM)
    return sentence[: caveat.start()] if caveat else sentence


def is_causal(sentence: str) -> bool:
    """Whether the sentence says that one thing changes another, hedged or not."""
    if _CAUSE.search(sentence):
        return True
    if _ASSOCIATION.search(sentence):
        return False
    words = re.findall(r"[^\W\d]\w*|[,;:(]|\d+", sentence.lower())
    if {"each", "every", "per"} & set(words) and {"add", "adds", "added"} & set(words):
        # "Each extra room adds $50" is how a slope is said in words.
        return False
    if words[:1] in (["as"], ["when"]):
        return False
    for before, verb, after in zip(words, words[1:], words[2:], strict=False):
        is_verb = verb in _TRANSITIVE or (verb == "lower" and before in ("can", "will", "does"))
        has_object = (verb.startswith("add") and after != "up") or (
            after[0].isalpha() and after not in _NOT_AN_OBJECT
        )
        if is_verb and has_object and before[0].isalnum() and before not in _NOT_A_SUBJECT:
            return True
    return False


def is_hedged(sentence: str) -> bool:
    return bool(_HEDGE.search(sentence))


def admits_no_skill(sentence: str) -> bool:
    return bool(_NO_SKILL.search(sentence))
