# claim: At the same card balance, students have lower odds of default (odds ratio 0.49, 95% CI 0.37
#   to 0.65).
# data: credit_default.csv
# lookalike: confounding, base-rate, train-test-overlap
# uncertainty: given

# %% [markdown]
# # Students and default
#
# The simulated Default data from the ISLR package of James, Witten, Hastie and Tibshirani.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

# %%
cards = pd.read_csv("credit_default.csv").assign(
    default=lambda d: d["default"].eq("Yes").astype(int),
    student=lambda d: d.student.eq("Yes").astype(int),
)
print(cards.groupby("student").balance.mean().round())

# %% [markdown]
# Students carry larger balances, so the comparison holds balance fixed.

# %%
fit = sm.Logit(cards["default"].values, sm.add_constant(cards[["student", "balance"]].values)).fit(
    disp=0
)
odds = np.exp(fit.params[1])
low, high = np.exp(fit.conf_int()[1])
print(f"odds ratio {odds:.2f}, 95% CI {low:.2f} to {high:.2f}")
