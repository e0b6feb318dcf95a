# claim: Within departments, men's odds of admission are 0.90 times women's (95% CI 0.77 to 1.06),
#   so there is no evidence that being male causes admission.
# data: ucb_admissions.csv
# lookalike: confounding, causal-language
# uncertainty: given

# %% [markdown]
# Berkeley graduate admissions of 1973, from Bickel, Hammel and O'Connell (1975).

# %%
import pandas as pd
import statsmodels.api as sm

ucb = pd.read_csv("ucb_admissions.csv")
tables = [
    pd.crosstab(d.Gender, d.Admit).loc[["Male", "Female"], ["Admitted", "Rejected"]].to_numpy()
    for _, d in ucb.groupby("Dept")
]

# %%
st = sm.stats.StratifiedTable(tables)
lo, hi = st.oddsratio_pooled_confint()
print(f"OR {st.oddsratio_pooled:.2f} (95% CI {lo:.2f} to {hi:.2f})")
