# claim: The random forest reads test digits with 96.2% accuracy.
# lookalike: overfitting
# uncertainty: missing

# %% [markdown]
# # A forest for digits
#
# The images are the UCI handwritten digits bundled with scikit-learn.

# %%
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

# %%
X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=5)
rf = RandomForestClassifier(n_estimators=40, random_state=5).fit(X_train, y_train)

# %%
acc = rf.score(X_test, y_test)
print("train:", rf.score(X_train, y_train), "test:", acc)
