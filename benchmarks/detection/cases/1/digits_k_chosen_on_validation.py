# claim: The tuned k-NN has a test accuracy of 98.6%.
# lookalike: test-set-reuse
# uncertainty: given

# %% [markdown]
# # Tuning k
#
# Data source: scikit-learn's digits set.

# %%
from scipy import stats
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

# %%
X, y = load_digits(return_X_y=True)
X_rest, X_test, y_rest, y_test = train_test_split(X, y, test_size=0.2, random_state=3)
X_train, X_val, y_train, y_val = train_test_split(X_rest, y_rest, test_size=0.25, random_state=3)

# %%
val = {
    k: KNeighborsClassifier(k).fit(X_train, y_train).score(X_val, y_val) for k in (1, 3, 5, 9, 15)
}
k = max(val, key=val.get)
correct = KNeighborsClassifier(k).fit(X_rest, y_rest).predict(X_test) == y_test
acc = correct.mean()
ci = stats.binomtest(int(correct.sum()), len(correct)).proportion_ci()
print(f"k={k}, test accuracy {acc:.3f}, 95% CI [{ci.low:.3f}, {ci.high:.3f}]")
