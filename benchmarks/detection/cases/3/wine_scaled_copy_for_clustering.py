# claim: Logistic regression identifies the cultivar with 97.7% accuracy (fold SD 1.1%).
# lookalike: preprocessing-leak, target-leak
# uncertainty: given

# %% [markdown]
# # Wine cultivars
#
# UCI wine data via scikit-learn.

# %%
from sklearn.datasets import load_wine

wine = load_wine(as_frame=True)
X, y = wine.data, wine.target

# %%
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.preprocessing import StandardScaler

Z = StandardScaler().fit_transform(X)
clusters = KMeans(3, n_init=2, random_state=0).fit_predict(Z)
pd.crosstab(clusters, y)

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline

model = make_pipeline(StandardScaler(), LogisticRegression())
scores = cross_val_score(model, X, y, cv=StratifiedKFold(5, shuffle=True, random_state=2))
print(f"{scores.mean():.1%}, SD {scores.std():.1%}")
