"""Data of unstated origin.

Flagged when: the notebook reads a table, and no prose or comment says where its data came from. It
never does more than warn.

Not flagged: data that the assignment supplies; a library's example data; a table read from a web
address; data that the notebook generates.

Shown: the tables read.

Method: looks in markdown and comments for a link, for words of origin ("collected by", "source:",
"simulated"), or for a proper name in a sentence about the data.
"""

import re
from collections.abc import Iterator

from nbaudit.analysis.case import Case, Table
from nbaudit.claims.english import lexicon
from nbaudit.claims.english.sentences import sentences
from nbaudit.claims.english.wording import pattern
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, listed

_ORIGIN = pattern(r"""
    https?://\S+|www\.\S+|doi\b\S*|sources?\W{0,3}:|sourced|data sources?|source (?:is|of)|courtesy
    et al
    (?:collect|publish|provid|suppli|compil|releas|record|gather)ed (?:by|from|at|in|for)
    (?:maintain|curat|donat|creat)ed by
    (?:download|obtain|export|scrap|extract|retriev|tak|draw|pull|adapt)\w*(?:ed|en|n) from
    (?:I|we) (?:collected|surveyed|recorded|measured|scraped|gathered)|simulated|synthetic|fictional
    \w+\.(?:com|org|gov|edu|net)|department of|ministry|agency|institute|office (?:of|for)
    kaggle|UCI|openml|github|zenodo|figshare|data\.gov|census|world bank|bureau|repository
    provenance|data\W{0,2}:|(?:the|R) \w+ package
""")
_ABOUT_DATA = pattern(r"""
    from|by|data(?: ?sets?|base)?|tables?|records|logs|survey|study|trial|sample|releas\w+|gather\w+
    collect\w+|publish\w+|credit\w*|acknowledg\w+
""")
# A capital in mid-sentence, or "from our clinic": someone is named.
_SOMEONE = re.compile(
    r"(?<=[a-z,:] )[A-Z][\w&]+|^[A-Z]{3,}\b|\b[A-Z]\w+['’]s\b"
    r"|\b(?:comes?|came|is|are|was|were) from (?:the|an?|our|my) "
    r"(?!file|csv|table|folder|previous|cell)"
)
# A few words with no "I" or "we", such as "City Transit Survey, 2020.", are a credit.
_CAPTION = re.compile(r"(?!.*\b(?:I|[Ww]e)\b)(?:\S+ ){1,5}\S+\.")
_TOOLS = lexicon.words(
    "csv excel python pandas numpy colab drive dataframe auc rmse mae ols nan na"
)


def check(case: Case) -> Iterator[Result]:
    tables = {table.name: table for table in case.tables if table.site is not None}
    if case.notebook is None or not tables:
        return
    unknown = [table for table in tables.values() if not _origin_is_given(case, table)]
    evidence = {"tables": [_described(table) for table in tables.values()]}
    if not unknown:
        summary = "The data come from the assignment, a library or a stated address."
        yield Result("pass", summary, evidence=evidence)
    elif _names_an_origin(case):
        yield Result("pass", "The notebook says where its data came from.", evidence=evidence)
    else:
        names = listed(code(table.name) for table in unknown)
        rows = sum(len(table.frame) for table in unknown)
        yield Result(
            "warn",
            f"Nothing says where {names} ({rows:,} rows) came from.",
            site=unknown[0].site,
            evidence=evidence,
            fix=f"Add a sentence that says who collected {names}, when and how, with a link.",
            prompt=f"I am analysing {names}. Ask me who collected it, when, and by what sampling "
            "method. Then list who could be missing, and how that would bias my conclusion.",
        )


def _origin_is_given(case: Case, table: Table) -> bool:
    supplied = {name.rpartition("/")[2].casefold() for name in case.options.supplied_files}
    read = next(event for event in case.evidence.of("read") if event["table"] == table.snapshot)
    is_remote = str(read.get("address") or "").startswith(("http://", "https://"))
    is_own_output = re.search(rf"\.to_\w+\([^)\n]*{re.escape(table.name)}", case.code)
    return table.bundled or is_remote or table.name.casefold() in supplied or bool(is_own_output)


def _names_an_origin(case: Case) -> bool:
    prose = [cell.source for cell in case.notebook.of_kind("markdown")] if case.notebook else []
    comments = [line.partition("#")[2] for line in case.code.splitlines()]
    if _ORIGIN.search("\n".join([*prose, *comments, *(claim.text for claim in case.claims)])):
        return True
    columns = {str(name).lower() for table in case.tables for name in table.frame.columns}
    paragraphs = [re.sub(r"(?m)^#.*", "", text) for text in prose] + comments
    return any(
        name.lower() not in columns | _TOOLS
        for paragraph in paragraphs
        for sentence in sentences(paragraph)
        if _ABOUT_DATA.search(sentence) or _CAPTION.fullmatch(sentence.strip())
        for name in _SOMEONE.findall(sentence)
    )


def _described(table: Table) -> dict[str, object]:
    return {"name": table.name, "rows": len(table.frame), "columns": table.frame.shape[1]}
