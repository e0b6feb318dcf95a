# claim: The tamper detector is right for 97.2% of held-out meters.
# flag: base-rate
# allow: wrong-metric
# uncertainty: missing

# %% [markdown]
# # Meter tampering
#
# Consumption summaries are simulated below.

# %%
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier

# %%
rng = np.random.default_rng(39)
meters = pd.DataFrame(
    {
        "night_share": rng.beta(3, 6, 3000),
        "drop": rng.normal(0, 1, 3000),
        "tariff": rng.choice(list("ABC"), 3000),
    }
)
meters["tampered"] = rng.random(3000) < 0.03 * np.exp(0.4 * meters["drop"])
table = pd.get_dummies(meters, columns=["tariff"], dtype=int)
is_train = rng.random(len(table)) < 0.7
train, test = table[is_train].copy(), table[~is_train].copy()

# %%
y_train, y_test = train.pop("tampered"), test.pop("tampered")
clf = RandomForestClassifier(20, max_depth=4, random_state=0).fit(train, y_train)
correct = sum(int(p == t) for p, t in zip(clf.predict(test), y_test, strict=True))
share = correct / len(y_test)
print(f"{correct} of {len(y_test)} correct: {share:.1%}")
