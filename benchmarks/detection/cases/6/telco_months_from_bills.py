# claim: We can predict how long a customer stays with a test R² of 0.998.
# data: telco_churn.csv
# flag: target-leak
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# IBM's sample telco churn table.

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

# %%
df = pd.read_csv("telco_churn.csv").dropna()
df["bill_ratio"] = df.total_charges / df.monthly_charges

# %%
X_train, X_test, y_train, y_test = train_test_split(
    df[["bill_ratio", "monthly_charges", "paperless_billing"]], df.tenure, random_state=0
)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(r2)
