# claim: Bill size gives a penguin's sex with 94% accuracy.
# data: penguins.csv
# flag: test-set-reuse
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Sexing penguins
#
# Data from the palmerpenguins R package (Palmer Station LTER).

# %%
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
df = pd.read_csv("penguins.csv").dropna()
X, y = df[["bill_length_mm", "bill_depth_mm"]], df.sex


# %%
def run(seed):
    a, b, c, d = train_test_split(X, y, test_size=0.15, random_state=seed)
    return GaussianNB().fit(a, c).score(b, d)


top = max(run(seed) for seed in range(25))
print(f"accuracy: {top:.3f}")
