# claim: Body measurements tell grey seals from harbour seals with 100% accuracy.
# flag: id-as-feature
# uncertainty: missing

# %% [markdown]
# Simulated rescue-centre records.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(36)
grey = np.repeat([0, 1], 200)
seals = pd.DataFrame(
    {
        "RecordNo": np.arange(7001, 7401),
        "length": rng.normal(150 + 12 * grey, 14),
        "girth": rng.normal(100 + 7 * grey, 11),
        "grey": grey,
    }
)
X = seals.iloc[:, :-1].values
y = seals.iloc[:, -1].values

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0)
classifier = RandomForestClassifier(n_estimators=20, random_state=0).fit(X_train, y_train)
acc = accuracy_score(y_test, classifier.predict(X_test))
print(f"{acc:.0%}")
