# claim: The model's probabilities give the average booking a 30.0% chance of cancellation.
# lookalike: calibration
# uncertainty: missing

# %% [markdown]
# # Overbooking
#
# Bookings are simulated below. The probabilities are summed to plan how many rooms to oversell.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(71)
n = 4000
bookings = pd.DataFrame(
    {
        "lead_days": rng.gamma(2, 25, n),
        "deposit": rng.integers(0, 2, n),
        "channel": rng.choice(["direct", "agent", "online"], n),
    }
)
z = (
    -1.4
    + 0.018 * bookings.lead_days
    - 1.2 * bookings.deposit
    + 0.6 * (bookings.channel == "online")
)
bookings["cancelled"] = (rng.random(n) < 1 / (1 + np.exp(-z))).astype(int)
train, test = train_test_split(bookings, test_size=0.35, random_state=0)

# %%
glm = smf.glm(
    "cancelled ~ lead_days + deposit + C(channel)", train, family=sm.families.Binomial()
).fit()
p = glm.predict(test)
print(
    test.assign(p=p)
    .groupby(pd.qcut(p, 5), observed=True)[["p", "cancelled"]]
    .mean()
    .round(2)
    .values
)
print(
    f"AUC {roc_auc_score(test.cancelled, p):.2f}, mean probability {p.mean():.1%}, expected {p.sum():.0f}, seen {test.cancelled.sum()}"
)
