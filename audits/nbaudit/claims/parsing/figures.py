"""The numbers that a sentence claims, each with its scale and the bound put on it."""

from collections import defaultdict

from nbaudit.claims.english.bounds import bound_on, is_rough
from nbaudit.claims.english.figure import Figure, Scale
from nbaudit.claims.english.tokens import Token
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.choices import Incoherent, Unreadable
from nbaudit.claims.parsing.mentions import Mentions

_AVERAGE = pattern(r"averag\w+|mean|median")
_LISTING = (",", "and", "or", "to")
_TOO_MANY = "it quotes more numbers than one result has"
_SCALES: dict[str, Scale] = {"r": "r", "ratio": "ratio", "odds": "odds ratio", "d": "d"}


def read_figures(mentions: Mentions, reading: Reading) -> None:
    tokens = mentions.tags.tokens
    uses = {at: _use(mentions, at) for at, token in enumerate(tokens) if token.figure}
    uses |= _gap_beside_sides(uses)
    found: dict[str, list[Figure]] = defaultdict(list)
    for at, use in uses.items():
        figure = _as_written(tokens[at], mentions.sentence, reading)
        if use in ("", "cut") and figure.bound and not mentions.has_role(at):
            use = _unplaced_bound(tokens[at], is_only_number=len(uses) == 1, reading=reading)
        if use in _SCALES and "log odds" not in mentions.sentence.replace("-", " "):
            figure.scale = _SCALES[use]
        elif use == "pts" and figure.scale == "percent":
            figure.scale = "points"
        found["n" if use in (*_SCALES, "pts") else use].append(figure)
    reading.per = next((abs(step.value) for step in found["per"]), 0) or 1.0
    if found["na"] and found["nb"]:
        reading.group_figures = [_one_result(found["na"]), _one_result(found["nb"])]
    elif found["nb"]:
        raise Incoherent("it gives the number of one side only")
    # "Men are admitted more often, at 44%" has only its subject's number.
    results = found["n"] or ([] if reading.group_figures else found["na"])
    reading.figure = _one_result(results) if results else None
    # In "0.91, 0.62 and 0.75 on the three folds", none of them is the result.
    is_one_score = reading.kind == "score" and not mentions.of("a")
    for at in (at for at in uses if at + 2 in uses and tokens[at + 1].text in _LISTING):
        pair, has_decimals = {uses[at], uses[at + 2]}, "." in tokens[at].raw + tokens[at + 2].raw
        if has_decimals and (pair == {"n", ""} or (is_one_score and "na" in pair)):
            raise Unreadable(_TOO_MANY)


def _gap_beside_sides(uses: dict[int, str]) -> dict[int, str]:
    """In "8 more (32 against 24)", the number that stands apart from the pair is their gap."""
    sides = [at for at, use in uses.items() if use in ("na", "nb")]
    is_gap_first = [uses[at] for at in sides] in (["na", "na", "nb"], ["na", "nb", "na"])
    if not is_gap_first or sides[1] - sides[0] <= sides[2] - sides[1]:
        return {}
    return {sides[0]: "n"}


def _use(mentions: Mentions, at: int) -> str:
    """Whether a result is in points is too fine a choice to cast doubt on the reading."""
    uses = mentions.tags.chances("use", [at])
    plain = max(("n", "pts"), key=uses.__getitem__)
    uses[plain] = uses.pop("n") + uses.pop("pts")
    return mentions.choose(uses)


def _unplaced_bound(token: Token, is_only_number: bool, reading: Reading) -> str:
    """A share with a bound, as in "under 50%", is either the result or picks rows."""
    if token.figure is None or token.figure.scale != "percent":
        return ""
    if is_only_number:
        return "n"
    reading.kind = None
    raise Unreadable(f"it is not clear what “{token.raw}” is a cut-off of")


def _as_written(token: Token, sentence: str, reading: Reading) -> Figure:
    figure = token.figure
    assert figure is not None
    before, after = sentence[: token.start], sentence[token.end :]
    is_rating = "out of" in token.raw and _AVERAGE.search(sentence) and reading.kind == "mean"
    if token.numerator is not None and (reading.kind == "count" or is_rating):
        figure = Figure(value=token.numerator, unit=1)
    if is_rough(before):
        return figure.model_copy(update={"rough": True})
    return figure.model_copy(update={"bound": bound_on(before, after)})


def _one_result(figures: list[Figure]) -> Figure:
    """In "nearly three quarters (73%)", one thing is said twice."""
    exact = min(figures, key=lambda figure: (bool(figure.bound), figure.rough, figure.unit))
    if not all(one is exact or one.fits(exact.value, 0.1 * abs(exact.value)) for one in figures):
        raise Incoherent(_TOO_MANY)
    return exact
