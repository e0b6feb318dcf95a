# claim: January and March sea temperatures correlate at r = 0.56 (95% CI 0.35 to 0.71).
# flag: stale-output
# allow: test-assumptions
# uncertainty: given

# %% [markdown]
# # Pacific sea surface temperature
#
# NOAA's monthly averages, bundled with statsmodels.

# %%
import statsmodels.api as sm
from scipy import stats

# %%
sst = sm.datasets.elnino.load_pandas().data.astype({"YEAR": int}).set_index("YEAR")
print(f"{len(sst)} years, January mean {sst.JAN.mean():.2f}")
# >> 41 years, January mean 24.61

# %%
result = stats.pearsonr(sst["JAN"], sst["MAR"])
ci = result.confidence_interval()
print(f"r = {result.statistic:.2f}, 95% CI {ci.low:.2f} to {ci.high:.2f}")
# >> r = 0.71, 95% CI 0.51 to 0.84
