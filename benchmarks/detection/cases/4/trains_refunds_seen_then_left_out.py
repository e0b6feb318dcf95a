# claim: Using only what is known before departure, the final model predicts late trains with an
#   AUC of 0.79.
# lookalike: target-leak
# uncertainty: missing

# %% [markdown]
# Simulated train services. Refunds are paid after arrival, so the final model leaves them out.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(58)
runs = pd.DataFrame({"stops": rng.integers(3, 20, 1000), "rain": rng.gamma(2, 2, 1000)})
runs["late"] = (0.2 * runs.stops + 0.3 * runs.rain + rng.logistic(size=1000) > 4).astype(int)
runs["refunds"] = runs.late * rng.poisson(12, 1000)
print(runs.corr()["late"].round(2))

# %%
X = runs.drop(columns=["late", "refunds"])
X_train, X_test, y_train, y_test = train_test_split(X, runs.late, random_state=0)
auc = roc_auc_score(y_test, LogisticRegression().fit(X_train, y_train).predict_proba(X_test)[:, 1])
print(f"AUC {auc:.2f}")
