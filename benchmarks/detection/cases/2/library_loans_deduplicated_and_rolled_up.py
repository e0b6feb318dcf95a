# claim: Members with the app borrowed 2.2 more books on average (SE 0.3).
# lookalike: duplicate-rows, dropped-rows, non-independence
# uncertainty: given

# %% [markdown]
# # Library borrowing
#
# Members and loans are simulated below; the member export repeats some rows.

# %%
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

# %%
rng = np.random.default_rng(79)
members = pd.DataFrame(
    {
        "card_no": np.arange(5000, 5500),
        "app": rng.integers(0, 2, 500),
        "km": rng.gamma(2, 1.5, 500).round(3),
    }
)
cards = np.repeat(members.card_no.values, rng.poisson(9 + 2 * members.app))
loans = pd.DataFrame(
    {"card_no": cards, "shelf": rng.choice(["fiction", "history", "science"], len(cards))}
)
export = pd.concat([members, members.sample(90, random_state=0)], ignore_index=True)

# %%
df = (
    export.drop_duplicates("card_no")
    .merge(loans, on="card_no", how="left")
    .groupby(["card_no", "app", "km"], as_index=False)
    .agg(books=("shelf", "count"))
)
assert df.card_no.is_unique
fit = smf.ols("books ~ app + km", df).fit(cov_type="HC1")
print(f"n = {len(df)}, difference {fit.params['app']:.1f}, SE {fit.bse['app']:.1f}")
