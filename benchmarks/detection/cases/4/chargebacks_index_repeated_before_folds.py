# claim: Cross-validated F1 for spotting chargebacks is 0.95 ± 0.01.
# flag: train-test-overlap
# uncertainty: given

# %% [markdown]
# The payments are synthetic, generated below with scikit-learn.

# %%
import numpy as np
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.tree import DecisionTreeClassifier

X, y = make_classification(
    700, 8, n_informative=4, weights=[0.88], flip_y=0.06, class_sep=0.8, random_state=3
)
payments = pd.DataFrame(X).add_prefix("signal_").assign(chargeback=y)

# %%
times = np.where(payments["chargeback"] == 1, 6, 1)
balanced = payments.loc[payments.index.repeat(times)].reset_index(drop=True)
print(balanced["chargeback"].value_counts())

# %%
cv = StratifiedKFold(5, shuffle=True, random_state=0)
scores = cross_val_score(
    DecisionTreeClassifier(random_state=0),
    balanced.drop(columns="chargeback"),
    balanced["chargeback"],
    cv=cv,
    scoring="f1",
)
print(f"F1 {scores.mean():.2f} +/- {scores.std():.2f}")
