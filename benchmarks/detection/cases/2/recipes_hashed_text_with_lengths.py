# claim: Ingredient lists separate sweet from savoury recipes with 89.8% test accuracy.
# lookalike: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Sweet or savoury
#
# Recipes are generated below from a synthetic pantry.

# %%
import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(69)
pantry = np.array([f"item{i}" for i in range(60)])
tilt = np.exp(np.linspace(-0.8, 0.8, 60))
sweet = rng.integers(0, 2, 900)
weights = {1: tilt / tilt.sum(), 0: tilt[::-1] / tilt.sum()}
recipes = pd.DataFrame(
    {
        "text": [" ".join(rng.choice(pantry, rng.integers(8, 16), p=weights[s])) for s in sweet],
        "sweet": sweet,
    }
)

# %%
words = HashingVectorizer(n_features=256, alternate_sign=False).fit_transform(recipes.text)
length = sparse.csr_matrix(np.log1p(recipes.text.str.count(" ").to_numpy())[:, None])
X = sparse.hstack([words, length]).tocsr()
X_train, X_test, y_train, y_test = train_test_split(X, recipes.sweet, random_state=0)
acc = LogisticRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"accuracy {acc:.1%}")
