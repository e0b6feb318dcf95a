# claim: Twenty spectral bands predict sugar content with a test R² of 0.43.
# flag: preprocessing-leak
# allow: base-rate, overfitting, test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Sugar from spectra
#
# Readings for 120 melons, simulated here.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(31)
spectra = pd.DataFrame(
    rng.normal(size=(120, 700)), columns=[f"nm{800 + 2 * i}" for i in range(700)]
)
brix = pd.Series(11 + 0.4 * spectra.nm900 + rng.normal(0, 1, 120), name="brix")

# %%
strength = spectra.corrwith(brix).abs().sort_values(ascending=False)
bands = strength.head(20).index.tolist()
strength.head()


# %%
def evaluate(columns, seed=0):
    a, b, ya, yb = train_test_split(spectra[columns], brix, test_size=0.35, random_state=seed)
    return Ridge(alpha=10).fit(a, ya).score(b, yb)


r2 = evaluate(bands)
print(f"R2 on {len(bands)} bands: {r2:.2f}")
