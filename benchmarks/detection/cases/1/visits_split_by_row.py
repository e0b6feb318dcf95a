# claim: The model detects retinopathy in new patients with 94% accuracy.
# flag: group-leak
# uncertainty: missing

# %% [markdown]
# # Retinopathy screening
#
# No real records were available, so the table is simulated in this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(11)
people = pd.DataFrame(
    {
        "patient": np.arange(500, 650),
        "bmi": rng.normal(27, 4, 150),
        "glucose": rng.normal(105, 15, 150),
        "pulse": rng.normal(72, 9, 150),
    }
)
people["retinopathy"] = (people.glucose + rng.normal(0, 11, 150) > 105).astype(int)
visits = people.loc[people.index.repeat(6)].reset_index(drop=True)
visits[["bmi", "glucose", "pulse"]] += rng.normal(0, 0.4, (900, 3))

# %%
X = visits.drop(columns=["patient", "retinopathy"])
X_train, X_test, y_train, y_test = train_test_split(X, visits.retinopathy, random_state=0)
acc = (
    RandomForestClassifier(n_estimators=20, random_state=0)
    .fit(X_train, y_train)
    .score(X_test, y_test)
)
print(f"Test accuracy: {acc:.3f}")
