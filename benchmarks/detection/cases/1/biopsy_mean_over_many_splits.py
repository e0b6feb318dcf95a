# claim: Texture and smoothness alone classify biopsies with 76% accuracy on average.
# data: breast_cancer_split.csv
# lookalike: seed-sensitivity, test-set-reuse
# uncertainty: given

# %% [markdown]
# # Two measurements
#
# Source: Wolberg, Street and Mangasarian's breast cancer data (UCI).

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

# %%
df = pd.read_csv("breast_cancer_split.csv")
X, y = df[["mean texture", "mean smoothness"]], df.diagnosis

# %%
accs = []
for seed in range(12):
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=seed)
    accs.append(GaussianNB().fit(X_train, y_train).score(X_test, y_test))
print(f"{np.mean(accs):.3f} ± {np.std(accs):.3f}")
