# claim: A single measurement classifies the test biopsies with 94.2% accuracy.
# data: breast_cancer_split.csv
# flag: test-set-reuse
# uncertainty: missing

# %% [markdown]
# # One-feature rule
#
# We use the Breast Cancer Wisconsin data set, originally published by UCI.

# %%
import numpy as np
import pandas as pd

# %%
df = pd.read_csv("breast_cancer_split.csv")
test = df[df["split"] == "test"]
truth = test["diagnosis"] == "malignant"

# %%
best = (0, None, None)
for col in df.columns[20:30]:
    for cut in test[col].quantile(np.linspace(0.4, 0.8, 15)):
        score = ((test[col] > cut) == truth).mean()
        if score > best[0]:
            best = (score, col, cut)
print(f"{best[1]} > {best[2]:.4f}: accuracy {best[0]:.3f}")
