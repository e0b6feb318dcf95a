# claim: Irises with wider sepals have shorter petals (r = -0.43).
# flag: confounding
# uncertainty: missing

# %% [markdown]
# Anderson's iris measurements, via scikit-learn.

# %%
import pandas as pd
from scipy import stats
from sklearn.datasets import load_iris

bunch = load_iris()
flowers = pd.DataFrame(
    bunch.data, columns=["sepal_length", "sepal_width", "petal_length", "petal_width"]
)
flowers["species"] = bunch.target_names[bunch.target]

# %%
r, p = stats.pearsonr(flowers.sepal_width, flowers.petal_length)
print(f"r = {r:.2f} (p = {p:.1g})")
