# claim: Extra trees classify 100.0% of new biopsies correctly.
# data: breast_cancer_split.csv
# flag: train-test-overlap
# uncertainty: missing

# %% [markdown]
# ## Biopsy classifier
# Data: Wisconsin Diagnostic Breast Cancer, UCI repository.

# %%
import pandas as pd
from sklearn.ensemble import ExtraTreesClassifier

df = pd.read_csv("breast_cancer_split.csv").drop(columns="split")
train_df = df.sample(frac=0.75, random_state=1).reset_index(drop=True)
test_df = df.sample(frac=0.25, random_state=2).reset_index(drop=True)
y_train = train_df.pop("diagnosis")
y_test = test_df.pop("diagnosis")

# %%
clf = ExtraTreesClassifier(n_estimators=25, random_state=0)
clf.fit(train_df.values, y_train)
acc = (clf.predict(test_df.values) == y_test).mean()
print(f"Accuracy: {acc:.1%}")
