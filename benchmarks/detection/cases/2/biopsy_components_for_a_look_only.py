# claim: The pipeline classifies test biopsies with 95.9% accuracy.
# data: breast_cancer_split.csv
# lookalike: preprocessing-leak, target-leak
# uncertainty: missing

# %% [markdown]
# # Biopsies
#
# Wisconsin diagnostic data from the UCI repository, with the split that comes in the file.

# %%
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.preprocessing import StandardScaler

# %%
df = pd.read_csv("breast_cancer_split.csv")
part, diagnosis = df.pop("split"), df.pop("diagnosis")

# %% [markdown]
# ## A look at the structure

# %%
scaler = StandardScaler()
pca = PCA(2).fit(scaler.fit_transform(df))
print("variance in two components", pca.explained_variance_ratio_.round(2))
df.corrwith(diagnosis.eq("malignant")).nlargest(5)

# %% [markdown]
# ## Classifier

# %%
X_train, X_test = df[part == "train"], df[part == "test"]
scaler = StandardScaler()
pca = PCA(5)
Z_train = pca.fit_transform(scaler.fit_transform(X_train))
Z_test = pca.transform(scaler.transform(X_test))
clf = LinearDiscriminantAnalysis().fit(Z_train, diagnosis[part == "train"])
acc = clf.score(Z_test, diagnosis[part == "test"])
print(f"accuracy {acc:.1%}")
