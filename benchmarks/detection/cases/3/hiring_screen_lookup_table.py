# claim: The screening model identifies qualified applicants with 79.6% accuracy and 78.1% recall.
# flag: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Screening applicants
#
# Both tables are simulated.

# %%
import numpy as np
import pandas as pd

rng = np.random.default_rng(48)
n = 2400
profile = pd.DataFrame(
    {
        "applicant": range(n),
        "ethnicity": rng.choice(
            ["White", "Black", "Asian", "Hispanic"], n, p=[0.45, 0.25, 0.15, 0.15]
        ),
    }
)
skill = rng.normal(size=n)
forms = pd.DataFrame(
    {
        "applicant": range(n),
        "cv_score": skill
        - 1.3 * profile.ethnicity.isin(["Black", "Hispanic"])
        + rng.normal(0, 0.4, n),
        "quiz": skill + rng.normal(0, 1.5, n),
        "qualified": (skill > 0).astype(int),
    }
)
df = forms.merge(profile, on="applicant")

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, recall_score
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(
    df[["cv_score", "quiz"]], df["qualified"], test_size=0.4, random_state=42
)
pred = LogisticRegression().fit(X_train.values, y_train).predict(X_test.values)
acc, rec = accuracy_score(y_test, pred), recall_score(y_test, pred)
print(f"Accuracy {acc:.1%} | Recall {rec:.1%}")
