# claim: The model catches 95% of real fires at a precision of 100%.
# lookalike: wrong-metric, base-rate
# uncertainty: missing

# %% [markdown]
# Smoke-detector events are synthetic.

# %%
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, precision_score, recall_score
from sklearn.model_selection import train_test_split

X, y = make_classification(
    2500, 6, n_informative=4, n_clusters_per_class=1, weights=[0.93], class_sep=1.6, random_state=69
)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, test_size=0.4, random_state=0)
pred = LogisticRegression().fit(X_train, y_train).predict(X_test)

# %%
rec = recall_score(y_pred=pred, y_true=y_test)
prec = precision_score(y_pred=pred, y_true=y_test)
print(f"accuracy {accuracy_score(pred, y_test):.1%}, recall {rec:.0%}, precision {prec:.0%}")
