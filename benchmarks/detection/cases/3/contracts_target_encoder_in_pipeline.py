# claim: Cost overrun is predicted with a cross-validated R² of 0.63 (SD 0.03).
# lookalike: preprocessing-leak, target-leak, group-leak
# uncertainty: given

# %% [markdown]
# # Cost overruns
#
# Simulated public works contracts.

# %%
import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, TargetEncoder

# %%
rng = np.random.default_rng(105)
kinds = ["road", "bridge", "school", "sewer", "park", "tunnel", "depot", "library"]
works = pd.DataFrame(
    {
        "work_type": rng.choice(kinds, 640),
        "bidders": rng.integers(1, 9, 640),
        "log_budget": rng.normal(14, 1, 640),
    }
)
works["overrun"] = (
    works.work_type.map(dict(zip(kinds, rng.normal(12, 5, 8), strict=True)))
    - 1.2 * works.bidders
    + rng.normal(0, 4, 640)
)
works.groupby("work_type").overrun.mean().sort_values()

# %%
np.random.seed(0)
prep = make_column_transformer(
    (TargetEncoder(target_type="continuous"), ["work_type"]), remainder=StandardScaler()
)
cv = cross_val_score(
    make_pipeline(prep, Ridge()), works.drop(columns="overrun"), works.overrun, cv=4
)
print(f"{cv.mean():.2f} (SD {cv.std():.2f})")
