# claim: The model's probabilities add up to 246 expected no-shows among the held-out bookings.
# lookalike: calibration
# uncertainty: missing

# %% [markdown]
# Simulated restaurant bookings.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(70)
book = pd.DataFrame({"lead_days": rng.exponential(8, 3000), "deposit": rng.binomial(1, 0.3, 3000)})
book["no_show"] = rng.binomial(
    1, 1 / (1 + np.exp(1.6 - 0.11 * book.lead_days + 1.3 * book.deposit))
)
train, test = train_test_split(book, test_size=0.3, random_state=1)

# %%
glm = smf.glm("no_show ~ lead_days + deposit", train, family=sm.families.Binomial()).fit()
chance = glm.predict(test)
print(
    f"expected {chance.sum():.0f}, observed {test.no_show.sum()}, AUC {roc_auc_score(test.no_show, chance):.2f}"
)
