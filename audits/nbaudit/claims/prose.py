"""What the student wrote: markdown without starter text, quotations, code or questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from nbaudit.analysis.case import Case
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.sentences import sentence_spans, sentences
from nbaudit.claims.english.wording import pattern
from nbaudit.evidence.events import Site
from nbaudit.grading.starter_text import starter_text
from nbaudit.notebook import Cell, Notebook

# A pasted book is not read to the end.
MOST_SENTENCES, _LONGEST_PARAGRAPH = 2000, 5000
_HEADING = re.compile(r"\s*(?:#{1,6}\s+(?P<plain>.*)|\*\*(?P<bold>[^*]{1,60})\*\*:?\s*$)")
_ITEM = re.compile(r"\s*(?:[-*+]|\d{1,3}[.)])\s+")
_MARKUP = re.compile(
    r"!\[[^\]\n]{0,200}\]\([^)\n]*\)|</?[a-zA-Z][^<>\n]{0,200}>|\*+|`|\\(?=[%$_])|[\[\]](?=\()"
)
_MATHS = re.compile(r"\$(?!\d)([^$\n]{1,80})\$")
_QUOTATION = re.compile(r'["“](?:[^"”\n ]{1,40} ){3}[^"”\n]{0,600}["”]')
_SOMEONE_ELSE = pattern(r"""
    (?<!this )(?<!our )(?<!my )(?<!classification )(?<!we )(?<!I )(?:reports?|stud(?:y|ies)|papers?)
    (?:reference|original|their|flawed|existing|old|previous|prior) (?:analysis|model|work|system)
    articles?|authors?|literature|memo|vendors?|lectures?|textbooks?|tutorials?|blog|researchers?
    published|quote[sd]|cite[sd]|claim(?:s|ed)|according to|et al|(?<!we )(?<!I )reported
    state[ -]of[ -]the[ -]art|leaderboard|kaggle|industry|competitors?|classmates?|elsewhere
""")
_BORROWED_SECTION = pattern(r"""
    references?|related work|literature|background|(?:prior|previous) work|(?:original|quoted) \w+
""")
_ASSISTANT = pattern(r"the (?:AI|assistant|LLM|chatbot)|ChatGPT|Claude|Gemini|Copilot")
_PLAN = pattern(r"""
    (?:we|I)(?:'ll| will| shall| want| aim| plan| hope| expect| need| are going| am going| try)
    let'?s|let us|goal|aim|objective|task|TODO|hypothes[ie]s|whether|suppose|imagine|for example
    e\.g
    ^(?:now|next|first|then|here|below|load|fit|train|test|check|compute|plot|predict|compare|to)
""")
_CONCLUDING = pattern(r"""
    conclu\w+|summary|findings?|takeaways?|results?|discussion|recommendations?|verdict|answer
    interpretation|bottom line|claim|TL;DR
""")


@dataclass(frozen=True)
class Sentence:
    text: str
    cell: int
    line: int
    heading: str
    # What comes before any code is more often a motive than a finding.
    follows_code: bool

    @property
    def site(self) -> Site:
        return Site(self.cell, self.line)

    @property
    def is_assertion(self) -> bool:
        """Whether the student says it of their own results, and is not planning or citing."""
        borrowed = _SOMEONE_ELSE.search(self.text) or _BORROWED_SECTION.search(self.heading)
        return not borrowed and not _PLAN.search(self.text)

    @property
    def quotes_assistant(self) -> bool:
        """What an AI assistant said of the notebook, which its author may not stand by."""
        return bool(_ASSISTANT.search(self.text))

    @property
    def concludes(self) -> bool:
        label = self.text.partition(":")[0] if ":" in self.text[:30] else ""
        return bool(_CONCLUDING.search(self.heading) or _CONCLUDING.search(label))


@lru_cache(maxsize=1)
def own_sentences(case: Case) -> list[Sentence]:
    if case.notebook is None:
        return []
    starter = starter_text(
        Notebook([Cell(0, "markdown", text) for text in case.options.starter_text])
    )
    found: list[Sentence] = []
    heading = ""
    first_code = min((cell.number for cell in case.notebook.of_kind("code")), default=0)
    for cell in case.notebook.of_kind("markdown"):
        lines = cell.source.splitlines()
        own = starter.own_prose(lines) if case.options.starter_text else lines
        for number, text, is_heading in _paragraphs(lines, own):
            if is_heading:
                heading = text
            else:
                found += [
                    Sentence(said, cell.number, number + offset, heading, cell.number > first_code)
                    for said, offset in _sentences(text)
                ]
    return found[:MOST_SENTENCES]


def said_with(case: Case, claim: Claim) -> list[str]:
    """The claim, and the sentences around it that may qualify it."""
    if claim.cell is None:
        return list(sentences(case.claim_text))
    return [claim.text, *(one.text for one in own_sentences(case) if one.cell == claim.cell)]


def _paragraphs(lines: list[str], own: list[str]) -> Iterator[tuple[int, str, bool]]:
    """Each heading and paragraph with its first line's number."""
    fenced, start, held = False, 0, list[str]()
    for number, (line, kept) in enumerate(zip([*lines, ""], [*own, ""], strict=True), 1):
        is_fence = line.lstrip().startswith(("```", "~~~"))
        fenced ^= is_fence
        heading = None if fenced else _HEADING.match(line)
        skipped = fenced or is_fence or heading or line.lstrip().startswith((">", "|"))
        if held and (skipped or not kept.strip() or _ITEM.match(line)):
            yield start, "\n".join(held), False
            held = []
        if heading:
            yield number, heading["plain"] or heading["bold"] or "", True
        elif not skipped and kept.strip():
            start = start if held else number
            held.append(_ITEM.sub("", kept, count=1) if _ITEM.match(kept) else kept)


def _sentences(paragraph: str) -> Iterator[tuple[str, int]]:
    """Each sentence that is not a question, with the count of lines before it."""
    plain = _MARKUP.sub("", _MATHS.sub(r"\1", paragraph))[:_LONGEST_PARAGRAPH]
    plain = _QUOTATION.sub("", plain)
    for start, end in sentence_spans(plain):
        text = " ".join(plain[start:end].split())
        if text and not text.endswith("?"):
            yield text, plain.count("\n", 0, start)
