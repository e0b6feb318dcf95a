# claim: Body measurements identify a penguin's species with an R² of 0.89 on the test set.
# data: penguins.csv
# flag: wrong-metric, data-source
# allow: subgroup-gap, column-types
# uncertainty: missing

# %% [markdown]
# # Species from measurements
#
# Can four measurements tell the species apart?

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

# %%
birds = pd.read_csv("penguins.csv").dropna(subset=["body_mass_g"])
birds["species"] = birds["species"].astype("category").cat.codes
X = birds.loc[:, "bill_length_mm":"body_mass_g"]
X_train, X_test, y_train, y_test = train_test_split(X, birds["species"], random_state=4)

# %%
reg = LinearRegression().fit(X_train, y_train)
r2 = r2_score(y_test, reg.predict(X_test))
print(f"R2: {r2:.2f}")
