# claim: When the model says a road segment will crack it is right 76% of the time (precision).
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# Road segments are simulated below.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(28)
roads = pd.DataFrame({"trucks": rng.normal(size=1200), "frost": rng.normal(size=1200)})
roads["cracks"] = (roads.trucks + roads.frost + rng.logistic(size=1200) > 2).astype(int)
a, b = train_test_split(roads, test_size=0.35, random_state=1)

# %%
clf = LogisticRegression(class_weight="balanced").fit(a[["trucks", "frost"]], a.cracks)
guess = clf.predict(b[["trucks", "frost"]])
prec = precision_score(guess, b.cracks)
print(f"precision {prec:.0%}")
