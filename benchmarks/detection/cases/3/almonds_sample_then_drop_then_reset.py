# claim: Kernel weight is predicted with a test R² of 0.76.
# lookalike: train-test-overlap, id-as-feature
# uncertainty: missing

# %% [markdown]
# # Almond kernels
#
# The grading sheet is simulated.

# %%
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

# %%
rng = np.random.default_rng(101)
nuts = pd.DataFrame(
    {
        "length": rng.normal(24, 2, 500),
        "width": rng.normal(13, 1.2, 500),
        "shell_g": rng.normal(2, 0.3, 500),
    }
)
nuts["kernel_g"] = 0.05 * nuts.length + 0.07 * nuts.width - 0.8 + rng.normal(0, 0.09, 500)

# %%
train = nuts.sample(frac=0.75, random_state=1)
test = nuts.drop(train.index)
train, test = train.reset_index(drop=True), test.reset_index(drop=True)
y_train, y_test = train.pop("kernel_g"), test.pop("kernel_g")

# %%
pred = LinearRegression().fit(train, y_train).predict(test)
r2 = 1 - ((y_test - pred) ** 2).sum() / ((y_test - y_test.mean()) ** 2).sum()
print(f"R2 {r2:.2f}")
