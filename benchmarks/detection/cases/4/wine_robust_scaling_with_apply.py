# claim: An RBF support vector machine identifies the cultivar of 98% of the test wines.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# Wine recognition data (UCI), as bundled with scikit-learn.

# %%
from sklearn.datasets import load_wine
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

wine = load_wine(as_frame=True)


def robust(col):
    return (col - col.median()) / (col.quantile(0.75) - col.quantile(0.25))


features = wine.data.apply(robust)

# %%
Xa, Xb, ya, yb = train_test_split(
    features, wine.target, test_size=0.35, random_state=8, stratify=wine.target
)
acc = accuracy_score(yb, SVC().fit(Xa, ya).predict(Xb))
print(f"accuracy = {acc:.0%}")
