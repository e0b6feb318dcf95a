# claim: Shell shape identifies the genus of a fossil with 78.7% test accuracy.
# lookalike: temporal-leak, id-as-feature
# uncertainty: missing

# %% [markdown]
# # Sorting ammonites
#
# A simulated accession book, in order of entry.

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
rng = np.random.default_rng(109)
genus = rng.integers(0, 3, 600)
book = pd.DataFrame(
    {
        "entered": pd.date_range("2019-03-01", periods=600, freq="2D"),
        "ribs": rng.poisson(25 + 8 * genus),
        "whorl_ratio": rng.normal(1.6 + 0.25 * genus, 0.18),
        "genus": np.array(["Dactylioceras", "Hildoceras", "Harpoceras"])[genus],
    }
)
book.groupby(book.entered.dt.year).size()

# %%
X_train, X_test, y_train, y_test = train_test_split(
    book[["ribs", "whorl_ratio"]], book.genus, random_state=1
)
acc = GaussianNB().fit(X_train, y_train).score(X_test, y_test)
print(f"accuracy: {acc:.1%}")
