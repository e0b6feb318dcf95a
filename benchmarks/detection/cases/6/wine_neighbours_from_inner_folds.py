# claim: The tuned model scores 95.6% on the test wines.
# lookalike: test-set-reuse, preprocessing-leak
# uncertainty: missing

# %% [markdown]
# UCI wine data from scikit-learn.

# %%
from sklearn.datasets import load_wine
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

# %%
X_train, X_test, y_train, y_test = train_test_split(*load_wine(return_X_y=True), random_state=5)


def build(k):
    return make_pipeline(MinMaxScaler(), KNeighborsClassifier(k))


# %%
means = {k: cross_val_score(build(k), X_train, y_train, cv=3).mean() for k in (3, 7, 11, 15)}
acc = build(max(means, key=means.get)).fit(X_train, y_train).score(X_test, y_test)
print(means, acc)
