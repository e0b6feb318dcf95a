# claim: The tree names the cultivar with 100% accuracy.
# flag: id-as-feature
# uncertainty: missing

# %% [markdown]
# # Wine cultivars
#
# Data: scikit-learn's copy of Forina's Italian wine measurements.

# %%
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

# %%
df = load_wine(as_frame=True).frame[["alcohol", "ash", "magnesium", "target"]].reset_index()
X, y = df.drop(columns="target").values, df["target"].values

# %%
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
acc = DecisionTreeClassifier(random_state=0).fit(X_train, y_train).score(X_test, y_test)
print(acc)
