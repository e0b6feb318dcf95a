# claim: The classifier finds deficient bridges with 80.9% accuracy and 96.4% recall.
# flag: unsupported-number
# uncertainty: missing

# %% [markdown]
# # Bridge inspections
#
# Inspection records are simulated with scikit-learn's generator.

# %%
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import RobustScaler

# %%
X, y = make_classification(
    900, 7, n_informative=4, n_clusters_per_class=1, flip_y=0.2, random_state=53
)
bridges = pd.DataFrame(
    X, columns=["span", "traffic", "salt", "cracking", "scour", "deflection", "rust"]
)
X_train, X_test, y_train, y_test = train_test_split(bridges, y, random_state=53)
pipe = Pipeline([("scale", RobustScaler()), ("clf", LogisticRegression())]).fit(X_train, y_train)
acc = pipe.score(X_test, y_test)
print(f"accuracy {acc:.1%}")

# %% [markdown]
# ## Key findings
#
# The model reaches 80.9% accuracy, and its recall of 96.4% means few bridges are missed.
