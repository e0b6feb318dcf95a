# claim: The SVM predicts whether an egg hatches with 64.4% test accuracy.
# flag: overfitting
# uncertainty: missing

# %% [markdown]
# # Hatching
#
# Incubator records simulated with NumPy.

# %%
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

# %%
np.random.seed(2)
X = np.random.normal([60, 37.5, 55, 0.35], [5, 0.4, 6, 0.03], size=(1100, 4))
y = (0.2 * (X[:, 0] - 60) + 2.5 * (X[:, 1] - 37.5) + np.random.logistic(0, 0.7, 1100) > 0).astype(
    int
)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.35, random_state=0)

# %%
sc = StandardScaler()
X_train = sc.fit_transform(X_train)
X_test = sc.transform(X_test)
svm = SVC(C=1000, gamma=3).fit(X_train, y_train)
test_acc = svm.score(X_test, y_test)
print(f"train {svm.score(X_train, y_train):.1%}  test {test_acc:.1%}")
