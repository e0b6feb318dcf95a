"""How people write missing values, numbers and dates. Each pattern suits both `re` and Arrow."""

import re

# Compared in lower case. Among numbers or dates, any of these can only mean "no value".
MISSING = {
    *("", "na", "n/a", "n.a.", "n.a", "nan", "nat", "null", "none", "nil", "<na>", "\\n"),
    *("-", "--", "---", "–", "—", ".", "..", "...", "?", "missing", "unknown", "not available"),
    *("#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#null!", "#name?", "(blank)", "(null)"),
}
WITHHELD = r"[a-z ]*(?:suppressed|withheld|redacted)"

_SPACE = "[ \u00a0\u202f\u2009]"
_GAP = "[ \u00a0\u202f\u2009'’]"
CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪]|USD|EUR|GBP|CHF)"
MEASURE = (
    "(?:[mck]?m|in|ft|mi|[mk]?g|lbs?|oz|m?[lL]|m?s|sec|min|h|hrs?|hours?|days?|weeks?|months?"
    "|years?|yrs?|°[CF]?|mph|km/h|m/s|m²|sq ?ft|kWh|kcal|bpm|mmHg|ppm|[KMG]B)"
)
_EXPONENT = r"(?:[eE][-+]?\d+)?"

# Digits with whatever surrounds them: a sign, a currency, a unit, accountants' brackets.
NUMBER = (
    rf"(?P<before>[-−–+(]?{_SPACE}?(?:{CURRENCY}{_SPACE}*)?[-−–+(]?)"
    rf"(?P<digits>[.,]?\d(?:[\d.,]|{_GAP}\d)*{_EXPONENT})"
    rf"(?P<after>\)?(?:{_SPACE}?(?:{CURRENCY}|%|{MEASURE}))?[-)]?)"
)
DIGITS = {
    ".": rf"(?:[1-9]\d{{0,2}}(?:(?:,|{_GAP})\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}|\d*)"
    rf"(?:\.\d*)?{_EXPONENT}",
    ",": rf"(?:[1-9]\d{{0,2}}(?:(?:\.|{_GAP})\d{{3}})+|\d*)(?:,\d*)?{_EXPONENT}",
}

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_YEAR = r"(?:\d{4}|\d\d)"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
ZONE = r"(?:z|utc|gmt|[-+]\d\d(?::?\d\d)?)"
_TIME = rf"(?:(?:t|,? +)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:{_SPACE}?[ap]m)?(?: ?{ZONE})?)?"
DATE = (
    rf"(?i:(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/]\d\d?[-/]{_YEAR}|\d\d?\.\d\d?\.\d{{4}}"
    rf"|\d\d\.\d\d\.\d\d|{_WEEKDAY}{_DAY}[- /]?{_MONTH}[-, /]*{_YEAR}"
    rf"|{_WEEKDAY}{_MONTH}[- ]{_DAY}[-, ]+{_YEAR}){_TIME})"
)

_VALUE = re.compile(f"{NUMBER}|{DATE}")


def is_value(cell: str) -> bool:
    """Whether a cell is a number or a date, which a column's name seldom is."""
    return _VALUE.fullmatch(cell) is not None


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING or re.fullmatch(WITHHELD, cell.lower()) is not None
