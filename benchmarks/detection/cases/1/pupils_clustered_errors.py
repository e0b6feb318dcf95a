# claim: Pupils in tablet classrooms score 7.5 points higher.
# lookalike: non-independence
# uncertainty: given

# %% [markdown]
# # Tablets in class
#
# I generated this synthetic data set myself with NumPy. Whole classrooms were randomised.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(18)
rooms = pd.DataFrame(
    {
        "classroom": [f"C{i:02d}" for i in range(24)],
        "tablets": rng.permutation([0, 1] * 12),
        "level": rng.normal(70, 6, 24),
    }
)
pupils = rooms.loc[rooms.index.repeat(25)].reset_index(drop=True)
pupils["score"] = (pupils.pop("level") + 7 * pupils.tablets + rng.normal(0, 7, 600)).round(1)

# %%
fit = smf.ols("score ~ tablets", pupils).fit(
    cov_type="cluster", cov_kwds={"groups": pd.factorize(pupils.classroom)[0]}
)
print(fit.summary().tables[1])
