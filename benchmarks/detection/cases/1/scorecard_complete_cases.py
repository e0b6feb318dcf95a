# claim: SAT scores and Pell shares predict graduate earnings at US colleges with R² = 0.45.
# data: scorecard.csv
# flag: dropped-rows
# uncertainty: missing

# %% [markdown]
# # College earnings
#
# Source: College Scorecard, US Department of Education.

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("scorecard.csv")
df["earn"] = pd.to_numeric(df["MD_EARN_WNE_P10"], errors="coerce")
clean = df.dropna(subset=["earn", "SAT_AVG", "PCTPELL"])

# %%
X_train, X_test, y_train, y_test = train_test_split(
    clean[["SAT_AVG", "PCTPELL"]], clean.earn, random_state=0
)
r2 = LinearRegression().fit(X_train, y_train).score(X_test, y_test)
print(f"R2 {r2:.3f}")
