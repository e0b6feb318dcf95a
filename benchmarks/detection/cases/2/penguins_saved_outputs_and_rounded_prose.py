# claim: Gentoo males outweigh females by about 0.8 kg (95% CI 697 to 913 g).
# data: penguins.csv
# lookalike: stale-output, unsupported-number, dropped-rows, confounding
# uncertainty: given

# %% [markdown]
# # Gentoo body mass
#
# Collected at Palmer Station from 2007 to 2009 and published by Gorman and colleagues in 2014.
# The scope is Gentoo penguins.

# %%
import time

import pandas as pd
from scipy import stats

started = time.perf_counter()
gentoo = (
    pd.read_csv("penguins.csv").query("species == 'Gentoo'").dropna(subset=["sex", "body_mass_g"])
)
print(f"{len(gentoo)} birds loaded in {time.perf_counter() - started:.4f} seconds")
# >> 119 birds loaded in 0.0412 seconds

# %%
female, male = (part.body_mass_g for _, part in gentoo.groupby("sex"))
gap = male.mean() - female.mean()
ci = stats.ttest_ind(male, female, equal_var=False).confidence_interval(0.95)
print(
    f"gap {gap:.1f} g = {gap / 1000:.3f} kg, CI {ci.low:.1f} to {ci.high:.1f}, share {gap / female.mean():.4f}"
)
# >> gap 805.1 g = 0.805 kg, CI 697.1 to 913.1, share 0.1720

# %% [markdown]
# Males are heavier by 805 g, or roughly 17% of a female's
# mass.
