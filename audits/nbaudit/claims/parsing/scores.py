"""Reading a claim about a model's score or its errors."""

from nbaudit.claims.english.metrics import FOR_QUANTITIES
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.meaning import Condition, Reading
from nbaudit.claims.parsing.choices import Incoherent, Unreadable
from nbaudit.claims.parsing.conditions import cut
from nbaudit.claims.parsing.mentions import Mentions
from nbaudit.claims.parsing.phrases import Phrase
from nbaudit.claims.parsing.relations import gap_in_points, read_direction, read_exposure
from nbaudit.claims.tagging.tagger import likeliest

_FUTURE = pattern(r"forecast\w*|tomorrow\S*|next[ -]\w+|future|ahead|in advance|upcoming")
_SLOPE = pattern(r"(?:slope|coef\w*|beta|β)(?: of| is)?\W*[\d.]+")
_INTERVALS = pattern(r"coverage|intervals")
_ALL_INPUTS = pattern(r"""
    (?:(?:all|of|the|these|other|remaining|\d+) )*(?:columns|features|variables|predictors|inputs)
    (?:the )?rest of the data|all
    everything(?: else)?
""")
_ANY_TARGET = pattern(r"(?:the )?(outcome|target|response|result)s?(?: variable)?")
_OF_EFFECTS = ("r", "d", "odds ratio")
_MOST_CLASSES = 20


def read_score(mentions: Mentions, reading: Reading) -> None:
    if reading.metric is None:
        reading.metric = mentions.choose(mentions.tags.of_sentence["metric"]) or None
    if (reading.figure and reading.figure.scale in _OF_EFFECTS) or _SLOPE.search(mentions.sentence):
        raise Incoherent("its number measures an effect, and not how well something predicts")
    if reading.metric is None and _INTERVALS.search(mentions.sentence):
        reading.kind = None
        raise Unreadable("it is about a model's intervals, and names no score")
    reading.forecast = bool(_FUTURE.search(mentions.sentence))
    if not (reading.figure or reading.group_figures) and _has_loose_share(mentions):
        raise Incoherent("it is not clear what its number measures")
    if column := read_exposure(mentions, reading):
        if not reading.groups and len(column.levels) != 2:
            raise Incoherent(f"it does not say which values of {column} it compares")
        sides = [Condition(column=column.name, values=[level]) for level in column.levels[:2]]
        reading.groups = reading.groups or sides
        read_direction(mentions, reading)
        if reading.metric not in FOR_QUANTITIES:
            gap_in_points(mentions, reading)
    elif reading.group_figures:
        # In "0.9 against 0.8 for the baseline", the first is the model's own.
        reading.figure, reading.group_figures = reading.group_figures[0], []
    elif mentions.tags.has("useless") and not reading.figure:
        reading.direction = "none"


def _has_loose_share(mentions: Mentions) -> bool:
    return any(
        token.figure and 0 < token.figure.value < 1 and not mentions.has_role(at)
        for at, token in enumerate(mentions.tags.tokens)
    )


def read_model(mentions: Mentions, reading: Reading) -> None:
    _read_target(mentions, reading)
    _read_inputs(mentions, reading)


def _read_target(mentions: Mentions, reading: Reading) -> None:
    target = mentions.whole("y")
    if target is None or _is_unnamed(target):
        return
    (column,) = mentions.columns(target)
    is_amount = column.span and not 0 < len(column.levels) <= _MOST_CLASSES
    if reading.metric and reading.metric not in FOR_QUANTITIES and is_amount:
        raise Incoherent(f"{column} is an amount, and its metric is for classes")
    if any(one.column == column.name and not one.is_cut for one in reading.conditions()):
        raise Incoherent(f"it gives {column} two parts")
    reading.outcome = column.name
    # "Recall for frauds" is about one class; "tells frauds from honest claims" is not.
    name, *others = {likeliest(phrase.links) for phrase in mentions.of("y")}
    if name and name.column is column and not others:
        level = column.yes if name.level is None else name.level
        reading.event = None if level is None else Condition(column=column.name, values=[level])


def _is_unnamed(target: Phrase) -> bool:
    """As in "predicts the outcome", unless a column is called that."""
    found = _ANY_TARGET.fullmatch(target.words)
    return bool(found and not (target.column and found[1].lower() in target.column.parts))


def _read_inputs(mentions: Mentions, reading: Reading) -> None:
    named = [one for one in mentions.of("f") if not _ALL_INPUTS.fullmatch(one.words)]
    inputs = [one for phrase in named for one in mentions.columns(phrase, several=True)]
    inputs = list(dict.fromkeys(inputs))
    reading.features = [column.name for column in inputs if column.name != reading.outcome]
    if len(inputs) == 1 and inputs[0].span:
        phrase = max(named, key=lambda phrase: 1 - phrase.form["one"])
        # A cut-off, such as "a score of 5 or more", makes the prediction itself.
        if rule := cut(mentions, phrase, inputs[0]):
            reading.prediction, reading.features = rule, []
