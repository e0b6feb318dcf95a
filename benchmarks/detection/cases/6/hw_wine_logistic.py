# claim: Logistic regression gets 98.1% of the held-out wines right.
# uncertainty: missing

# %% [markdown]
# We use the UCI wine data that ships with scikit-learn.

# %%
from sklearn.datasets import load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, classification_report
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

# %%
X, y = load_wine(return_X_y=True, as_frame=True)
print(y.value_counts(), X.describe().T)
X_train, X_test, y_train, y_test = train_test_split(
    X, y, stratify=y, test_size=0.3, random_state=42
)

# %%
scaler = StandardScaler()
X_train = scaler.fit_transform(X_train)
X_test = scaler.transform(X_test)
pred = LogisticRegression().fit(X_train, y_train).predict(X_test)
acc = accuracy_score(y_test, pred)
print(classification_report(y_test, pred), acc)

# %% [markdown]
# Logistic regression gets 98.1% of the held-out wines right.
