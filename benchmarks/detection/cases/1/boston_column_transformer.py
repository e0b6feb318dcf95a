# claim: A ridge model explains 64% of the variance in log price.
# data: airbnb_boston.csv
# lookalike: preprocessing-leak, group-leak
# uncertainty: given

# %% [markdown]
# # Boston Airbnb prices
#
# The Boston listings come from Inside Airbnb.

# %%
import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_validate
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

# %%
df = pd.read_csv("airbnb_boston.csv")
numeric = ["bedrooms", "bathrooms", "accommodates", "beds"]
categorical = ["room_type", "neighbourhood"]

# %%
prep = ColumnTransformer(
    [
        ("num", make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numeric),
        ("cat", OneHotEncoder(handle_unknown="ignore"), categorical),
    ]
)
pipe = Pipeline([("prep", prep), ("ridge", Ridge())])
res = cross_validate(
    pipe, df[numeric + categorical], np.log(df.price), cv=KFold(5, shuffle=True, random_state=0)
)
print(f"R2: {res['test_score'].mean():.3f} ± {res['test_score'].std():.3f}")
