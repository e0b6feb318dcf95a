# claim: Discriminant analysis names the species with 97.9% ± 1.5% out-of-bag accuracy.
# lookalike: train-test-overlap, duplicate-rows, test-set-reuse, seed-sensitivity
# uncertainty: given

# %% [markdown]
# # Bootstrap validation
#
# Fisher's iris data, bundled with scikit-learn.

# %%
import numpy as np
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

# %%
iris = load_iris(as_frame=True).frame
scores = []
for seed in range(25):
    bag = iris.sample(frac=1, replace=True, random_state=seed)
    rest = iris[~iris.index.isin(bag.index)]
    lda = LinearDiscriminantAnalysis().fit(bag.iloc[:, :4].values, bag.target.values)
    scores.append(lda.score(rest.iloc[:, :4].values, rest.target.values))

# %%
print(
    f"accuracy {np.mean(scores):.1%} +/- {np.std(scores):.1%}, range {min(scores):.1%} to {max(scores):.1%}"
)
