# claim: The model ranks porous castings with a cross-validated AUC of 0.97 ± 0.03.
# lookalike: train-test-overlap, calibration, base-rate
# uncertainty: given

# %% [markdown]
# # Porous castings
#
# Process readings are simulated with scikit-learn's generator.

# %%
import pandas as pd
from imblearn.over_sampling import SMOTE
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import recall_score, roc_auc_score
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import StandardScaler

# %%
X, y = make_classification(
    1200, 8, n_informative=4, n_clusters_per_class=1, weights=[0.9], class_sep=0.8, random_state=62
)
X, y = pd.DataFrame(X).add_prefix("reading_"), pd.Series(y, name="porous")
print(y.value_counts().to_dict())

# %%
rows = []
for fit_rows, score_rows in StratifiedKFold(5, shuffle=True, random_state=0).split(X, y):
    scaler = StandardScaler().fit(X.iloc[fit_rows])
    X_res, y_res = SMOTE(random_state=0).fit_resample(
        scaler.transform(X.iloc[fit_rows]), y.iloc[fit_rows]
    )
    clf = LogisticRegression().fit(X_res, y_res)
    held = scaler.transform(X.iloc[score_rows])
    rows.append(
        {
            "auc": roc_auc_score(y.iloc[score_rows], clf.predict_proba(held)[:, 1]),
            "recall": recall_score(y.iloc[score_rows], clf.predict(held)),
        }
    )
folds = pd.DataFrame(rows)
print(folds.agg(["mean", "std"]).round(2))
