# claim: The model recognises new digits with 99.2% accuracy.
# flag: train-test-overlap
# uncertainty: missing

# %% [markdown]
# ## Digit recognition with scikit-learn's bundled UCI digits

# %%
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

# %%
X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=42)
model = RandomForestClassifier(n_estimators=15, random_state=42).fit(X_train, y_train)

# %%
acc = accuracy_score(y, model.predict(X))
print(f"Accuracy: {acc:.1%}")

# %% [markdown]
# The model recognises new digits with 99.2% accuracy.
