"""The tables that the claims are about: reference data, libraries' examples and generated ones."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import plotly.data
from sklearn import datasets
from statsmodels import datasets as statsmodels_data

REFERENCE = Path(__file__).parents[3] / "shared" / "data"
ROWS = 400


def _draw(**columns: object) -> pd.DataFrame:
    """A list gives a column's values and a pair its range. Only names and types matter here."""
    rng = np.random.default_rng(0)
    frame = {}
    for name, kind in columns.items():
        if isinstance(kind, list):
            frame[name] = rng.choice(kind, ROWS)
        elif isinstance(kind, tuple) and isinstance(kind[0], int):
            frame[name] = rng.integers(kind[0], kind[1] + 1, ROWS)
        elif isinstance(kind, tuple):
            frame[name] = rng.uniform(*kind, ROWS).round(2)
    return pd.DataFrame(frame)


def _employees() -> pd.DataFrame:
    return _draw(
        employeeId=(1000, 99999),
        gender=["F", "M"],
        dept=["Sales", "Engineering", "Human Resources", "Marketing"],
        age=(21, 65),
        yearsExperience=(0, 40),
        annualSalary=(30000, 180000),
        isRemote=[True, False],
        overtime=["Yes", "No"],
        jobSatisfaction=(1, 5),
        commuteKm=(1.0, 60.0),
        leftCompany=[0, 1],
    )


def _pupils() -> pd.DataFrame:
    columns = {
        "Sex": ["Female", "Male"],
        "School type": ["Public", "Private", "Charter"],
        "Study time (hrs/week)": (0.0, 30.0),
        "Sleep hours": (4.0, 10.0),
        "Absences": (0, 30),
        "Free lunch": ["yes", "no"],
        "Math score": (20, 100),
        "Reading score": (20, 100),
        "Passed": [True, False],
    }
    return _draw(**columns)


def _patients() -> pd.DataFrame:
    return _draw(
        patient_id=(1, 9999),
        group=["drug", "placebo"],
        sex=["male", "female"],
        age_years=(25, 90),
        bmi=(17.0, 42.0),
        smoker=["yes", "no"],
        diabetes=[0, 1],
        chol_mg_dl=(120, 320),
        bp_before=(110, 180),
        bp_after=(105, 175),
        length_of_stay=(1, 45),
        died=[0, 1],
    )


def _houses() -> pd.DataFrame:
    return _draw(
        SalePrice=(80000, 900000),
        LivingAreaSqFt=(500, 4500),
        LotSize=(1000, 20000),
        NumBedrooms=(1, 6),
        YearBuilt=(1900, 2020),
        HasGarage=[0, 1],
        Pool=["Y", "N"],
        Neighborhood=["Old Town", "Riverside", "North Hills", "Downtown"],
        DistToCenter=(0.2, 25.0),
        DaysOnMarket=(1, 200),
    )


def _visits() -> pd.DataFrame:
    return _draw(
        user_id=(1, 10**6),
        variant=["A", "B"],
        device=["mobile", "desktop", "tablet"],
        country=["US", "UK", "Germany", "India"],
        new_user=[0, 1],
        session_duration_sec=(5, 900),
        pages_viewed=(1, 25),
        converted=[0, 1],
        revenue_usd=(0.0, 200.0),
    )


def _loans() -> pd.DataFrame:
    return _draw(
        gender=["woman", "man"],
        region=["urban", "rural"],
        applicant_age=(18, 80),
        y_true=[0, 1],
        y_pred=[0, 1],
        pred_proba=(0.0, 1.0),
    )


def _passengers() -> pd.DataFrame:
    return _draw(
        Survived=[0, 1],
        TicketClass=[1, 2, 3],
        Sex=["male", "female"],
        Age=(1, 80),
        Fare=(5.0, 250.0),
        Port=["Southampton", "Cherbourg", "Queenstown"],
        Alone=[True, False],
    )


def _cars() -> pd.DataFrame:
    return _draw(
        mpg=(10.0, 46.0),
        cyl=[4, 6, 8],
        hp=(50, 330),
        weight_lbs=(1600, 5200),
        accel=(8.0, 25.0),
        transmission=["manual", "automatic"],
        origin=["USA", "Europe", "Japan"],
        model_year=(1970, 1982),
    )


_MADE: dict[str, Callable[[], pd.DataFrame]] = {
    "employees": _employees,
    "pupils": _pupils,
    "patients": _patients,
    "houses": _houses,
    "visits": _visits,
    "loans": _loans,
    "passengers": _passengers,
    "cars": _cars,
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
    if name in _MADE:
        return _MADE[name]()
    path = next(REFERENCE.glob(f"{name}.csv*"), None)
    return None if path is None else pd.read_csv(path, na_values=["PrivacySuppressed"])
