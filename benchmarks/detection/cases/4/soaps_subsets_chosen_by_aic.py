# claim: The three inputs with the best AIC predict soap hardness with a test R² of 0.78.
# lookalike: test-set-reuse, multiple-testing
# uncertainty: missing

# %% [markdown]
# Soap batches are simulated.

# %%
from itertools import combinations

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(64)
soap = pd.DataFrame(
    rng.normal(size=(240, 6)), columns=["lye", "coconut", "olive", "salt", "cure", "scent"]
)
soap["hardness"] = 40 + soap @ np.array([3, 4, -2, 0.3, 0.3, 0]) + rng.normal(0, 3, 240)
train, test = train_test_split(soap, test_size=0.3, random_state=5)

# %%
fits = [
    smf.ols("hardness ~ " + " + ".join(cols), train).fit()
    for cols in combinations(soap.columns[:-1], 3)
]
best = min(fits, key=lambda f: f.aic)
r2 = r2_score(test.hardness, best.predict(test))
print(best.model.formula, f"{r2:.2f}")
