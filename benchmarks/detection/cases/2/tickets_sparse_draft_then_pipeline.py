# claim: The pipeline routes support tickets with 74.7% ± 1.2% cross-validated accuracy.
# flag: preprocessing-leak
# uncertainty: given

# %% [markdown]
# # Routing tickets
#
# The tickets are generated below from a synthetic vocabulary.

# %%
import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

# %%
rng = np.random.default_rng(9)
vocab = [f"term{i}" for i in range(900)]
cues = {0: ["invoice", "refund", "charge"], 1: ["crash", "login", "timeout"]}
queue = rng.integers(0, 2, 300)
texts = [
    " ".join([*rng.choice(vocab, 25), *rng.choice(cues[q if rng.random() < 0.85 else 1 - q], 2)])
    for q in queue
]
folds = StratifiedKFold(5, shuffle=True, random_state=0)

# %% [markdown]
# ## First attempt

# %%
counts = CountVectorizer().fit_transform(texts)
reduced = SelectKBest(chi2, k=120).fit_transform(counts, queue)
first = cross_val_score(MultinomialNB(), reduced, queue, cv=folds)
print(f"first attempt {first.mean():.1%}")

# %% [markdown]
# ## Second attempt

# %%
pipe = make_pipeline(CountVectorizer(), SelectKBest(chi2, k=120), MultinomialNB())
second = cross_val_score(pipe, texts, queue, cv=folds)
print(f"pipeline {second.mean():.1%} +/- {second.std():.1%}")
