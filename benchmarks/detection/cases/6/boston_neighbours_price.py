# claim: My model predicts the price of an unseen listing to within $13 on average.
# data: airbnb_boston.csv
# flag: train-test-overlap
# uncertainty: missing

# %% [markdown]
# data from Inside Airbnb (Boston)

# %%
import pandas as pd
from sklearn.neighbors import KNeighborsRegressor

# %%
d = pd.read_csv("airbnb_boston.csv")
cols = ["latitude", "longitude", "accommodates"]
train = d.sample(frac=0.8, random_state=5).reset_index(drop=True)
test = d.drop(train.index)

# %%
knn = KNeighborsRegressor(8, weights="distance").fit(train[cols], train.price)
mae = (knn.predict(test[cols]) - test.price).abs().mean()
print(mae)
