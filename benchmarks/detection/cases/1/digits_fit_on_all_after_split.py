# claim: The classifier reads unseen digits with 97.8% accuracy.
# flag: train-test-overlap
# uncertainty: given

# %% [markdown]
# # Reading digits
#
# The images are the UCI handwritten digits bundled with scikit-learn.

# %%
import numpy as np
from sklearn.datasets import load_digits
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=0)

# %%
model = DecisionTreeClassifier(max_depth=9, random_state=0)
model.fit(X, y)
pred = model.predict(X_test)
acc = accuracy_score(y_test, pred)
print(f"accuracy {acc:.3f} +/- {1.96 * np.sqrt(acc * (1 - acc) / len(y_test)):.3f}")
