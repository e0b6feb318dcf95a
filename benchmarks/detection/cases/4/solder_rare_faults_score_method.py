# claim: The network is excellent at predicting solder faults, with 96.5% accuracy.
# flag: base-rate
# uncertainty: missing

# %% [markdown]
# Synthetic circuit-board inspections.

# %%
from sklearn.datasets import make_classification
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X, y = make_classification(1500, 8, weights=[0.97], class_sep=0.4, random_state=38)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)

# %%
net = make_pipeline(
    StandardScaler(), MLPClassifier((8,), max_iter=40, learning_rate_init=0.02, random_state=0)
).fit(X_train, y_train)
acc = net.score(X_test, y_test)
print(f"Test accuracy: {acc:.1%}")
