# claim: Mass predicts cooling time, R² 0.83 ± 0.04.
# lookalike: id-as-feature
# uncertainty: given

# %% [markdown]
# The ingot weighings are simulated in the first cell of this notebook.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

rng = np.random.default_rng(515)
df = pd.DataFrame(
    {"m_no": rng.choice(np.arange(2000, 9000), 300, replace=False), "amb": rng.normal(20, 3, 300)}
)
df["cool"] = 0.01 * df.m_no + df.amb + rng.normal(0, 9, 300)

# %% [markdown]
# `m_no` is the net mass at the outlet, in grams.

# %%
X, y = df[["m_no", "amb"]], df.cool
s = cross_val_score(LinearRegression(), X, y, cv=5)
print(f"R2 {s.mean():.2f} +/- {s.std():.2f}")
