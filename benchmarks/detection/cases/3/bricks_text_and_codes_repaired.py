# claim: Firing temperature and clay share predict brick strength with a test R² of 0.79.
# lookalike: column-types, dropped-rows, preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Brick strength
#
# A simulated lab sheet, in which -999 marks a failed probe.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(126)
heat, clay = rng.normal(1050, 45, 700), rng.uniform(40, 70, 700)
sheet = pd.DataFrame(
    {
        "heat": [f"{h:,.0f} C" for h in heat],
        "clay": np.where(rng.random(700) < 0.14, -999, clay),
        "mpa": 0.08 * heat + 0.3 * clay - 70 + rng.normal(0, 2.5, 700),
    }
)

# %%
tidy = (
    sheet.replace(-999, np.nan)
    .assign(heat=lambda d: d.heat.str.replace(r"\D", "", regex=True).astype(float))
    .dropna()
    .reset_index(drop=True)
)
print(len(sheet), "->", len(tidy))

# %%
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(
    tidy[["heat", "clay"]], tidy.mpa, random_state=2
)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"R2 {r2:.2f}")
