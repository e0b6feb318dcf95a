# claim: Logistic regression tells float glass from container glass with 89.4% test accuracy (SE
#   2.3%).
# lookalike: preprocessing-leak
# uncertainty: given

# %% [markdown]
# # Glass fragments
#
# Oxide measurements are simulated with scikit-learn's generator.

# %%
import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression

# %%
X, y = make_classification(
    600, 8, n_informative=5, n_clusters_per_class=1, flip_y=0.08, random_state=60
)
X = X * np.arange(1, 9) + 30
print("overall means", X.mean(axis=0).round(1), "spreads", X.std(axis=0).round(1))


# %%
class Standardiser:
    def fit(self, values):
        self.centre, self.spread = values.mean(axis=0), values.std(axis=0)
        return self

    def apply(self, values):
        return (values - self.centre) / self.spread


idx = np.random.default_rng(0).permutation(len(X))
tr, te = idx[:420], idx[420:]
X = Standardiser().fit(X[tr]).apply(X)

# %%
clf = LogisticRegression().fit(X[tr], y[tr])
acc = np.mean(clf.predict(X[te]) == y[te])
se = np.sqrt(acc * (1 - acc) / len(te))
print(f"accuracy {acc:.1%}, SE {se:.1%}")
