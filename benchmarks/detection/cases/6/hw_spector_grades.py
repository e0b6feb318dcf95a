# claim: Students with a higher GPA were more likely to improve (logit coefficient 2.83).
# uncertainty: given

# %% [markdown]
# Spector and Mazzeo's classroom data from statsmodels.

# %%
import statsmodels.api as sm

# %%
d = sm.datasets.spector.load_pandas()
print(d.data.groupby("GRADE").mean())

# %%
fit = sm.Logit(d.endog, sm.add_constant(d.exog)).fit(disp=0)
print(fit.summary().tables[1])

# %% [markdown]
# With 32 students the interval is wide.
