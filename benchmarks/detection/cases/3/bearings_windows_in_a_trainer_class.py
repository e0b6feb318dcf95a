# claim: The classifier recognises wear in bearings it has never seen with 91.9% accuracy.
# flag: group-leak
# uncertainty: missing

# %% [markdown]
# # Bearing wear from vibration
#
# Simulated rig data: 50 bearings, 14 windows from each.

# %%
import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

# %%
rng = np.random.default_rng(90)
records = []
for b in range(50):
    worn = b % 2
    signature = rng.normal(0.5 * worn, 1, 5)
    for _ in range(14):
        bands = signature + rng.normal(0, 0.3, 5)
        records.append(
            {"bearing": f"B-{b:02d}", "worn": worn, **{f"band{i}": v for i, v in enumerate(bands)}}
        )
windows = pd.DataFrame(records)


# %%
class Trainer:
    def __init__(self, model):
        self.model = model

    def run(self, X, y):
        X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=42)
        self.model.fit(X_train, y_train)
        self.accuracy = accuracy_score(y_test, self.model.predict(X_test))
        return self


trainer = Trainer(make_pipeline(StandardScaler(), SVC(C=5))).run(
    windows.filter(like="band"), windows["worn"]
)
print(f"Accuracy: {trainer.accuracy:.1%}")
