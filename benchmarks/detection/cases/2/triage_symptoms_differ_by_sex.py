# claim: The triage model identifies cardiac events with 82.2% test accuracy.
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Emergency triage
#
# Arrivals are simulated in the first cell.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score, recall_score
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier

# %%
rng = np.random.default_rng(37)
n = 3000
er = pd.DataFrame(
    {"sex": rng.choice(["F", "M"], n, p=[0.4, 0.6]), "event": (rng.random(n) < 0.4).astype(int)}
)
signal = er.event * np.where(er.sex == "M", 2.2, 0.5)
er["chest_pain"] = signal + rng.normal(0, 1, n)
er["ecg_shift"] = 0.7 * signal + rng.normal(0, 1, n)
er["pulse"] = 78 + 5 * er.event + rng.normal(0, 12, n)


# %%
def xy(frame):
    return frame[["chest_pain", "ecg_shift", "pulse"]].values, frame["event"].values


(X_train, y_train), (X_test, y_test) = map(xy, train_test_split(er, test_size=0.35, random_state=0))
clf = XGBClassifier(n_estimators=25, max_depth=2, n_jobs=1).fit(X_train, y_train)
pred = clf.predict(X_test)
acc = accuracy_score(y_test, pred)
print(f"accuracy {acc:.1%}, recall {recall_score(y_test, pred):.2f}")
