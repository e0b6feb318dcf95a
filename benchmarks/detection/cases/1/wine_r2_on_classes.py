# claim: The classifier fits well, with an R² of 0.96 on the test wines.
# flag: wrong-metric
# uncertainty: missing

# %% [markdown]
# # Wine classes
#
# Data: scikit-learn's copy of Forina's Italian wine measurements.

# %%
from sklearn import metrics
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
X, y = load_wine(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.4, random_state=2)

# %%
pred = GaussianNB().fit(X_train, y_train).predict(X_test)
r2 = metrics.r2_score(y_test, pred)
print("R2 score:", r2)
