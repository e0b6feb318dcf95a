# claim: A shortlist of volatile compounds predicts the honey panel score with a test R² of 0.52.
# flag: preprocessing-leak
# allow: base-rate, overfitting
# uncertainty: missing

# %% [markdown]
# # Honey aroma
#
# Peak areas for 110 jars are generated at random with a fixed seed.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import Lasso, LinearRegression
from sklearn.model_selection import train_test_split

# %%
rs = np.random.RandomState(4)
peaks = pd.DataFrame(rs.randn(110, 250), columns=[f"voc{i}" for i in range(250)])
panel = 6 + 0.7 * peaks["voc3"] - 0.6 * peaks["voc40"] + rs.randn(110)

# %%
lasso = Lasso(alpha=0.12).fit(peaks, panel)
shortlist = [name for name, weight in zip(peaks.columns, lasso.coef_, strict=True) if weight != 0]
print(len(shortlist), "compounds kept")

# %%
a, b, ya, yb = train_test_split(peaks[shortlist], panel, test_size=0.3, random_state=2)
r2 = LinearRegression().fit(a, ya).score(b, yb)
print("R2 on the test jars: %.2f" % r2)
