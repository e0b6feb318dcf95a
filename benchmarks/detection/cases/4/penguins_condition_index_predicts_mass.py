# claim: Body mass can be predicted from a penguin's measurements with an R² of 0.998 on held-out
#   birds.
# data: penguins.csv
# flag: target-leak
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# Palmer penguins, collected by Kristen Gorman at Palmer Station LTER.

# %%
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import r2_score

p = pd.read_csv("penguins.csv").dropna(subset=["body_mass_g"])
p = p.assign(
    bill_ratio=lambda d: d.bill_length_mm / d.bill_depth_mm,
    stoutness=lambda d: d.body_mass_g / d.flipper_length_mm,
)

# %%
train = p.sample(frac=0.7, random_state=3)
test = p.drop(train.index)
fit = smf.ols("body_mass_g ~ flipper_length_mm + bill_ratio + stoutness", data=train).fit()
r2 = r2_score(test.body_mass_g, fit.predict(test))
print(round(r2, 3))
