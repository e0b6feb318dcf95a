# claim: The model is 66.4% accurate overall, but its error rates differ by race, sex and age band.
# data: compas.csv
# lookalike: subgroup-gap, duplicate-rows, train-test-overlap
# uncertainty: missing

# %% [markdown]
# # Reoffending
#
# Broward County records published by ProPublica.

# %%
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

# %%
people = pd.read_csv("compas.csv")
X = pd.get_dummies(people[["priors_count", "c_charge_degree", "age_cat"]], drop_first=True)
X_train, X_test, y_train, y_test = train_test_split(
    X, people.two_year_recid, test_size=0.3, random_state=8
)
scored = people.loc[X_test.index].assign(
    pred=LogisticRegression().fit(X_train, y_train).predict(X_test)
)
acc = accuracy_score(y_test, scored.pred)
print(f"accuracy {acc:.1%}")


# %%
def rates(block):
    did = block.two_year_recid == 1
    return pd.Series(
        {
            "n": len(block),
            "recall": block.pred[did].mean(),
            "false_positive_rate": block.pred[~did].mean(),
            "selection_rate": block.pred.mean(),
        }
    )


for attribute in ["sex", "age_cat", "race"]:
    print(scored.groupby(attribute)[["two_year_recid", "pred"]].apply(rates).round(2))

# %% [markdown]
# False positives are more common for African-American than for Caucasian defendants, for men than
# for women, and for the youngest age band. These gaps rule out using the model as it stands.
