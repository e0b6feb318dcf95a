"""The tables that the claims are about: reference data, libraries' examples and invented ones."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import plotly.data
from sklearn import datasets
from statsmodels import datasets as statsmodels_data

REFERENCE = Path(__file__).parents[3] / "shared" / "data"
INVENTED = json.loads(Path(__file__).with_name("invented.json").read_text())
ROWS = 400


def _draw(columns: dict[str, Any]) -> pd.DataFrame:
    """A column has a list of values or a range. Only names and types matter here."""
    rng = np.random.default_rng(0)
    frame = {}
    for name, kind in columns.items():
        if isinstance(kind, list):
            frame[name] = rng.choice(kind, ROWS)
        elif isinstance(kind["from"], int):
            frame[name] = rng.integers(kind["from"], kind["to"] + 1, ROWS)
        else:
            frame[name] = rng.uniform(kind["from"], kind["to"], ROWS).round(2)
    return pd.DataFrame(frame)


_FROM_LIBRARIES: dict[str, Callable[[], pd.DataFrame]] = {
    "tips": plotly.data.tips,
    "gapminder": plotly.data.gapminder,
    "iris": lambda: plotly.data.iris().drop(columns="species_id"),
    "wine": lambda: datasets.load_wine(as_frame=True).frame,
    "statecrime": lambda: statsmodels_data.statecrime.load_pandas().data,
    "fair": lambda: statsmodels_data.fair.load_pandas().data,
}


@cache
def table(name: str) -> pd.DataFrame | None:
    """None for a reference table where the reference data is absent."""
    if name in INVENTED:
        return _draw(INVENTED[name])
    if name in _FROM_LIBRARIES:
        return _FROM_LIBRARIES[name]()
    path = next(REFERENCE.glob(f"{name}.csv*"), None)
    return None if path is None else pd.read_csv(path, na_values=["PrivacySuppressed"])
