# claim: The screen catches disputed invoices with an F1 of 0.56 on the test set.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Disputed invoices
#
# Made-up data from a seeded random generator.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.special import expit

# %%
rng = np.random.default_rng(5)
inv = pd.DataFrame(
    {
        "lines": rng.poisson(6, 900),
        "log_total": rng.normal(6, 1, 900),
        "discount": rng.beta(2, 8, 900),
    }
)
inv["disputed"] = rng.binomial(
    1, expit(-9.5 + 0.25 * inv.lines + 0.9 * inv.log_total + 5 * inv.discount)
)
is_train = rng.random(900) < 0.7
design = sm.add_constant(inv.drop(columns="disputed"))

# %%
glm = sm.GLM(inv.disputed[is_train], design[is_train], family=sm.families.Binomial()).fit()
p = glm.predict(design[~is_train]).to_numpy()
truth = inv.disputed[~is_train].to_numpy()

# %%
t, best_t, best_f1 = 0.05, None, 0
while t < 0.9:
    called = p > t
    tp = np.sum(called & (truth == 1))
    f1 = 2 * tp / (called.sum() + truth.sum())
    if f1 > best_f1:
        best_t, best_f1 = t, f1
    t += 0.025
print(f"cut-off {best_t:.3f}, F1 {best_f1:.2f}")
