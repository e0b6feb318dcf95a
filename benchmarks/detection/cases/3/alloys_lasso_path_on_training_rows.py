# claim: The lasso predicts hardness with a test R² of 0.67.
# lookalike: test-set-reuse, preprocessing-leak, multiple-testing
# uncertainty: missing

# %% [markdown]
# # Alloy hardness
#
# Simulated compositions.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, LassoCV
from sklearn.model_selection import train_test_split

# %%
rng = np.random.default_rng(115)
df = pd.DataFrame(rng.normal(size=(360, 40))).add_prefix("trace_")
df["hardness"] = 200 + 9 * df.trace_2 - 7 * df.trace_11 + 5 * df.trace_30 + rng.normal(0, 8, 360)
df, holdout = train_test_split(df, test_size=0.3, random_state=4)

# %%
X, y = df.drop(columns="hardness"), df.hardness
path = LassoCV(cv=4).fit(X, y)
keep = X.columns[path.coef_ != 0]
model = Lasso(alpha=path.alpha_).fit(X[keep], y)

# %%
X, y = holdout[keep], holdout.hardness
r2 = model.score(X, y)
print(len(keep), "elements; R2", round(r2, 2))
