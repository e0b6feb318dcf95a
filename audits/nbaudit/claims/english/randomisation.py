"""Whether a text says that its treatment was assigned at random."""

import itertools
import re

from nbaudit.claims.english.wording import pattern

_RANDOMISED = pattern(r"""
    randomi[sz]ed(?! ?search)|randomi[sz]ation|randomly (?:assigned|allocated)|RCT|A/B[ -]test\w*
    random (?:assignment|allocation)|(?:assigned|allocated) (?:\w+ ){0,3}(?:at random|randomly)
""")
# These say the same of a treatment, but are also said of a table's rows.
_BY_CHANCE = pattern(r"""
    in (?:a )?(?:random|coin[ -]flip) order|counterbalanced
    randomly (?:split|divided|placed|put)(?: \S+){0,8} (?:between|groups|arms|conditions)
    (?:assign|allocat)\w+ (?:\w+ ){0,3}by (?:a )?(?:lottery|ballot|coin[ -](?:flip|toss))
""")
_OF_ROWS = pattern(r"""
    rows?|data\w*|records|train\w*|test(?:ing)? (?:sets?|rows|split)|folds?|shuffl\w+|validat\w+
    held[ -]out|hold[ -]?out|\d\d ?[/%]\S*
""")
_NOT_RANDOMISED = re.compile(
    r"(?:\b(?:not|no|non|never|without(?!,)|need\w*|requir\w+|would|should|future|unlike"
    r"|only an?|lack\w*)|n['’]t)\W+(?:\w+\W+){0,4}$",
    re.IGNORECASE,
)
_WISHED_FOR = pattern(r"would|needed|required|necessary|could|should")


def says_randomised(text: str) -> bool:
    """Whether the text says, and does not just wish, that treatment was assigned at random."""
    loosely = (one for one in _BY_CHANCE.finditer(text) if not _OF_ROWS.search(_around(one)))
    for match in itertools.chain(_RANDOMISED.finditer(text), loosely):
        before = text[max(0, match.start() - 60) : match.start()].rpartition(". ")[2]
        after = text[match.end() : match.end() + 30].partition(". ")[0].partition(",")[0]
        if not _NOT_RANDOMISED.search(before) and not _WISHED_FOR.search(after):
            return True
    return False


def _around(match: re.Match[str]) -> str:
    """The clause that a match stands in."""
    before = re.split(r"[.:;] ", match.string[max(0, match.start() - 120) : match.start()])[-1]
    return before + re.split(r"[.:;] ", match.string[match.start() : match.end() + 120])[0]
