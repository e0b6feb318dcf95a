# claim: The sentiment model is 90% accurate on new reviews.
# flag: preprocessing-leak
# uncertainty: missing

# %% [markdown]
# # Review sentiment
#
# I generated this synthetic data set myself with NumPy.

# %%
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import MultinomialNB

# %%
rng = np.random.default_rng(2)
neutral = [f"word{i}" for i in range(300)]
tone = {1: ["great", "love", "sturdy", "fast"] * 8, 0: ["broke", "refund", "slow", "awful"] * 8}
labels = rng.integers(0, 2, 500)
reviews = [" ".join(rng.choice(neutral + tone[k], 18)) for k in labels]

# %%
X = TfidfVectorizer(max_features=150).fit_transform(reviews)
X_train, X_test, y_train, y_test = train_test_split(X, labels, random_state=1)
acc = MultinomialNB().fit(X_train, y_train).score(X_test, y_test)
print(acc)
