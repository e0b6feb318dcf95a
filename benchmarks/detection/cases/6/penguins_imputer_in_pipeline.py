# claim: Species is predicted with 98.3% cross-validated accuracy.
# data: penguins.csv
# lookalike: preprocessing-leak, target-leak
# uncertainty: given

# %%
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# %%
p = pd.read_csv("penguins.csv")
model = make_pipeline(SimpleImputer(), StandardScaler(), LogisticRegression())

# %%
s = cross_val_score(
    model, p.iloc[:, 2:6], p.species, cv=StratifiedKFold(5, shuffle=True, random_state=0)
)
print(s.mean(), s.std())
model.fit(p.iloc[:, 2:6], p.species)

# %% [markdown]
# The measurements were collected by Kristen Gorman at Palmer Station LTER.
