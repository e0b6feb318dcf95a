# claim: Typists were 3.0 words per minute faster on the split keyboard (95% CI 2.0 to 4.0).
# lookalike: test-assumptions, non-independence
# uncertainty: given

# %% [markdown]
# # Keyboards
#
# A simulated crossover study: 40 typists, five trials on each keyboard.

# %%
import numpy as np
import pandas as pd
from scipy import stats

# %%
rng = np.random.default_rng(76)
trials = pd.MultiIndex.from_product(
    [range(40), ["flat", "split"], range(5)], names=["typist_id", "keyboard", "trial"]
).to_frame(index=False)
trials["wpm"] = (
    rng.normal(62, 11, 40)[trials.typist_id]
    + 4 * (trials.keyboard == "split")
    + rng.normal(0, 5, len(trials))
)

# %%
gain = trials.pivot_table(index="typist_id", columns="keyboard", values="wpm").eval("split - flat")
result = stats.ttest_1samp(gain.values, 0)
ci = result.confidence_interval()
print(f"n = {len(gain)}, gain {gain.mean():.1f}, 95% CI {ci.low:.1f} to {ci.high:.1f}")
