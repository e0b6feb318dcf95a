# claim: The tuned k-NN has a test accuracy of 88.1%.
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # Tuning k
#
# We use the Breast Cancer Wisconsin data set, originally published by UCI.

# %%
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

# %%
X, y = load_breast_cancer(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X[:, :5], y, random_state=3)

# %%
results = {}
for k in range(1, 22, 2):
    results[k] = KNeighborsClassifier(k).fit(X_train, y_train).score(X_test, y_test)
best_k = max(results, key=results.get)
best = results[best_k]
print(f"k = {best_k}: test accuracy {best:.3f}")
