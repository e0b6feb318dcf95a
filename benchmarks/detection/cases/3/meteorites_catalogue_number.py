# claim: The forest tells iron from stony meteorites with 100.0% test accuracy.
# flag: id-as-feature
# uncertainty: missing

# %% [markdown]
# # Meteorite types
#
# A simulated museum catalogue.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(74)
iron = np.repeat([0, 1], 300)
museum = pd.DataFrame(
    {
        "catalogue_no": 52000 + np.cumsum(rng.integers(1, 4, 600)),
        "density": rng.normal(4 + iron, 0.9),
        "nickel": rng.normal(4 + 1.2 * iron, 1.5),
        "iron": iron,
    }
).sample(frac=1, random_state=0)

# %%
*inputs, target = museum.columns
train, test = train_test_split(museum, test_size=0.25, random_state=1)
forest = RandomForestClassifier(25, max_depth=5, random_state=1).fit(
    train[inputs].to_numpy(), train[target]
)
acc = forest.score(test[inputs].to_numpy(), test[target])
print(f"{acc:.1%}")
