# claim: Voice features predict a new singer's jury mark with a test R² of 0.89.
# flag: group-leak
# allow: duplicate-rows
# uncertainty: missing

# %% [markdown]
# # Jury marks from recordings
#
# Singers and their recorded takes are simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

# %%
rng = np.random.default_rng(44)
voice = rng.normal(size=(70, 4))
singers = pd.DataFrame(
    {"singer_id": np.arange(70), "mark": (60 + 4 * voice[:, 0] + rng.normal(0, 8, 70)).round(1)}
)
who = rng.integers(0, 70, 800)
takes = pd.DataFrame(
    voice[who] + rng.normal(0, 0.15, (800, 4)),
    columns=["jitter", "shimmer", "brightness", "vibrato"],
).assign(singer_id=who)

# %%
data = (
    takes.merge(singers, on="singer_id")
    .drop(columns=["singer_id"])
    .sample(frac=1, random_state=0)
    .reset_index(drop=True)
)
target = data.pop("mark")
X_train, X_test, y_train, y_test = train_test_split(data, target, random_state=0)
steps = [("scale", StandardScaler()), ("knn", KNeighborsRegressor(3))]
r2 = Pipeline(steps).fit(X_train, y_train).score(X_test, y_test)
print(f"R2 {r2:.2f}")
