"""The light comparison against a textbook loop over three models, on two Airbnb tables."""

import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score

from benchmarks.comparison.clock import timed
from nbaudit.options import AuditOptions
from nbaudit.refits.comparison import compare_all
from nbaudit.refits.comparison.problem import Problem, dump_problems

FEATURES = {
    "airbnb_boston.csv": "bedrooms bathrooms accommodates number_of_reviews latitude longitude "
    "room_type neighbourhood",
    "airbnb_nyc_2020.csv.gz": "bedrooms bathrooms guests_included room_type "
    "neighbourhood_group_cleansed",
}


def textbook_loop(features, prices, folds):
    models = [
        LinearRegression(),
        RandomForestRegressor(200, random_state=42),
        GradientBoostingRegressor(n_estimators=200, max_depth=4, random_state=42),
    ]
    dummies = pd.get_dummies(features, drop_first=True)
    return [np.mean(cross_val_score(model, dummies, prices, cv=folds)) for model in models]


def run(data, quick):
    for name, columns in list(FEATURES.items())[: 1 if quick else None]:
        table = pd.read_csv(data / name)[["price", *columns.split()]].dropna()
        table = table[table["price"].between(10, 500)]
        features, prices = table.drop(columns="price"), table["price"]
        folds = list(KFold(5, shuffle=True, random_state=42).split(table))
        problem = dump_problems([Problem("price", features, prices, "regression", folds, "r2")])
        [refit], ours = timed(compare_all, problem, AuditOptions())
        scores, theirs = timed(textbook_loop, features, prices, folds)
        print(f"{name}, {len(table):,} rows")
        print(f"  loop     R² {max(scores):.4f}  {theirs}")
        print(f"  nbaudit  R² {refit.estimate.value:.4f}  {ours}")
        print(f"  {theirs.cpu / ours.cpu:.1f} times less CPU")
