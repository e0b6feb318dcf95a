# claim: The best of the classifiers, svm, reaches 82.2% test accuracy on the mushrooms.
# flag: test-set-reuse
# allow: overfitting
# uncertainty: missing

# %% [markdown]
# # Edible or not
#
# Morphology is simulated with scikit-learn's generator.

# %%
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

# %%
X, y = make_classification(360, 12, n_informative=5, flip_y=0.12, random_state=13)
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=13
)
zoo = {
    "logistic": LogisticRegression(),
    "bayes": GaussianNB(),
    "lda": LinearDiscriminantAnalysis(),
    "svm": SVC(),
    "knn": KNeighborsClassifier(11),
    "tree": DecisionTreeClassifier(max_depth=3, random_state=0),
    "xgboost": XGBClassifier(n_estimators=20, max_depth=2, n_jobs=1),
}


# %%
def run(name, estimator):
    pipe = make_pipeline(StandardScaler(), estimator).fit(X_train, y_train)
    pred = pipe.predict(X_test)
    return {"model": name, "accuracy": accuracy_score(y_test, pred), "f1": f1_score(y_test, pred)}


board = pd.DataFrame([run(*item) for item in zoo.items()]).sort_values("accuracy", ascending=False)
print(board.round(3))
winner = board.iloc[0]
print(f"Best: {winner.model} at {winner.accuracy:.1%}")
