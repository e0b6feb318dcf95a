# claim: Streptomycin caused more patients to improve, with an odds ratio of 4.6 (95% CI 2.0 to
#   10.4).
# data: strep_tb.csv
# lookalike: causal-language, train-test-overlap, confounding
# uncertainty: given

# %% [markdown]
# # Streptomycin
#
# The Medical Research Council's 1948 trial (R package medicaldata). Patients were allocated at
# random.

# %%
import numpy as np
import pandas as pd
import statsmodels.api as sm

# %%
tb = pd.read_csv("strep_tb.csv").assign(
    treated=lambda d: (d.arm != "Control").astype(int), better=lambda d: d.improved.astype(int)
)
res = sm.Logit(tb.better, sm.add_constant(tb[["treated"]])).fit(disp=0)
odds, ci = np.exp(res.params), np.exp(res.conf_int().loc["treated"])
print(f"OR {odds['treated']:.1f}, 95% CI {ci[0]:.1f} to {ci[1]:.1f}")
