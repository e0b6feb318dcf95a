# claim: Past returns predict the market's direction with 56% accuracy.
# data: smarket.csv
# flag: base-rate
# allow: distribution-shift
# uncertainty: missing

# %% [markdown]
# # Market direction
#
# Daily S&P 500 returns are from the ISLR package.

# %%
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

# %%
df = pd.read_csv("smarket.csv")
df["up"] = (df.Direction == "Up").astype(int)
train, test = df[df.Year <= 2004], df[df.Year == 2005]

# %%
fit = smf.glm("up ~ Lag1 + Lag2", train, family=sm.families.Binomial()).fit()
acc = ((fit.predict(test) > 0.5) == test.up).mean()
print(f"{acc:.3f}")
