"""One way of making a sentence's choices, put together as a Reading."""

from collections.abc import Callable

from nbaudit.claims.meaning import Kind, Reading
from nbaudit.claims.parsing.choices import Chooser, Incoherent, Unreadable
from nbaudit.claims.parsing.figures import read_figures
from nbaudit.claims.parsing.mentions import Mentions
from nbaudit.claims.parsing.phrases import Phrases
from nbaudit.claims.parsing.relations import read_direction, read_relation
from nbaudit.claims.parsing.scores import read_model, read_score
from nbaudit.claims.parsing.setting import read_setting, require_amounts_placed
from nbaudit.claims.parsing.statistics import ranks_models
from nbaudit.claims.parsing.summaries import read_count, read_level
from nbaudit.claims.tagging.tagger import Chances

SEVERAL = "it makes several claims at once; give each a sentence"
NO_CLAIM = "it states no result to check"
NOT_CHECKED = {
    "other": "its statistic is not one mean, share, difference, trend or score",
    "none": NO_CLAIM,
    "several": SEVERAL,
}
# For each of the network's kinds: the reading's, its reader, and the roles that it has no use for.
_KINDS: dict[str, tuple[Kind, Callable[[Mentions, Reading], None], str]] = {
    "link": ("difference", read_relation, "f u"),
    "paired": ("paired", read_relation, "f u"),
    "level": ("mean", read_level, "x a b f u"),
    "score": ("score", read_score, "c u"),
    "count": ("count", read_count, "f"),
}


def assemble(
    phrases: Phrases, choose: Chooser, reading: Reading, complete: Callable[[Reading], None]
) -> None:
    """Fills in `reading` as far as it gets. `complete` supplies what a score leaves unsaid."""
    kind = choose(_kinds(phrases, reading))
    if kind in NOT_CHECKED:
        if reading.p_value or any(token.figure for token in phrases.tags.tokens):
            # It may yet be tied to the test that gave one of its numbers.
            read_direction(Mentions(phrases, Chooser([])), reading)
        raise Unreadable(NOT_CHECKED[kind])
    mentions = Mentions(phrases, choose)
    reading.kind, read, unused = _KINDS[kind]
    reading.metric = reading.metric if kind == "score" else None
    reading.causal = kind not in ("score", "level") and _is_causal(mentions, reading)
    read_figures(mentions, reading)
    read(mentions, reading)
    reading.causal &= reading.direction != "none"
    if stray := [phrase for role in unused.split() for phrase in mentions.of(role)]:
        raise Incoherent(f"it is not clear what part “{stray[0].words}” plays")
    if kind == "count":
        return
    read_setting(mentions, reading)
    if kind == "score":
        reading.lacks_only_model = True
        read_model(mentions, reading)
        complete(reading)
        reading.lacks_only_model = False
    require_amounts_placed(mentions, reading)


def _kinds(phrases: Phrases, reading: Reading) -> Chances:
    kinds = dict(phrases.tags.of_sentence["kind"])
    numbers = sum(bool(token.figure) for token in phrases.tags.tokens)
    if not numbers and ranks_models(phrases.sentence):
        kinds["other"] += kinds.pop("score")
    elif reading.metric and numbers == 1:
        # Even a fragment such as "an AUC of 0.9" claims a score.
        kinds["score"] += kinds.pop("none") + kinds.pop("other")
    return kinds


def _is_causal(mentions: Mentions, reading: Reading) -> bool:
    """Under a hedge it changes no verdict, so doubt about it does not count."""
    chance = mentions.tags.of_sentence["causal"]["causal"]
    return chance > 0.5 if reading.hedged else mentions.choose.whether(chance)
