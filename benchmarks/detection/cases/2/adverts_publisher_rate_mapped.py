# claim: Logistic regression ranks advert clicks with a cross-validated AUC of 0.81 ± 0.03.
# flag: preprocessing-leak
# allow: group-leak
# uncertainty: given

# %% [markdown]
# # Advert clicks
#
# Impressions are simulated in the first cell.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score

# %%
rng = np.random.default_rng(6)
n = 1500
ads = pd.DataFrame(
    {
        "keyword": [f"kw{k}" for k in rng.integers(0, 400, n)],
        "position": rng.integers(1, 7, n),
        "bid": rng.gamma(3, 0.4, n),
    }
)
ads["clicked"] = (rng.random(n) < 1 / (1 + np.exp(0.35 * ads.position - 0.5 * ads.bid))).astype(int)

# %% [markdown]
# There are too many keywords for dummies, so each gets a smoothed rate.


# %%
def smoothed_rate(frame, key, target, m=3):
    table = frame.groupby(key)[target].agg(["sum", "count"])
    table[key + "_rate"] = (table["sum"] + m * frame[target].mean()) / (table["count"] + m)
    return table[[key + "_rate"]].reset_index()


ads = ads.merge(smoothed_rate(ads, "keyword", "clicked"), on="keyword", how="left")
X = ads[["position", "bid", "keyword_rate"]]
aucs = cross_val_score(
    LogisticRegression(),
    X,
    ads.clicked,
    scoring="roc_auc",
    cv=StratifiedKFold(5, shuffle=True, random_state=0),
)
print(f"AUC {aucs.mean():.2f} +/- {aucs.std():.2f}")
