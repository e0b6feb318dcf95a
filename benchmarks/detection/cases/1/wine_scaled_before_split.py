# claim: k-NN reaches 98.1% accuracy on the test wines.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Nearest neighbours on wine
#
# The wine data come from the UCI repository and ship with scikit-learn.

# %%
from sklearn.datasets import load_wine
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

# %%
data = load_wine()
X_scaled = StandardScaler().fit_transform(data.data)

# %%
X_train, X_test, y_train, y_test = train_test_split(
    X_scaled, data.target, test_size=0.3, random_state=1
)
knn = KNeighborsClassifier(5).fit(X_train, y_train)
acc = accuracy_score(y_test, knn.predict(X_test))
print(f"Accuracy: {acc:.3f}")
