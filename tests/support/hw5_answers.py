"""Answers to examples/hw5. Their numbers are those of its simulated data."""

FORECAST = """\
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, r2_score

days = aqi.assign(yesterday=aqi["AQI"].shift(), week=aqi["AQI"].shift().rolling(7).mean()).dropna()
lags = ["yesterday", "week"]
train, test = days[days["Date"] < "2024"], days[days["Date"] >= "2024"]
forecaster = LinearRegression().fit(train[lags], train["AQI"])
forecast = forecaster.predict(test[lags])
residuals = train["AQI"] - forecaster.predict(train[lags])
low, high = np.percentile(np.random.default_rng(0).choice(residuals, 5000), [2.5, 97.5])
covered = (test["AQI"] - forecast).between(low, high)
print(f"R2: {r2_score(test['AQI'], forecast):.2f}")
print(f"MAE: {mean_absolute_error(test['AQI'], forecast):.2f}")
print(f"Naive MAE: {mean_absolute_error(test['AQI'], test['yesterday']):.2f}")
print(f"Coverage: {covered.mean():.0%}")"""

LEAKY_FORECAST = FORECAST.replace(".shift().rolling(7)", ".rolling(7)")

WALK_FORWARD = """\
errors = {}
for month, rows in test.groupby(test["Date"].dt.month):
    earlier = days[days["Date"] < rows["Date"].min()]
    slope, intercept = np.polyfit(earlier["yesterday"], earlier["AQI"], 1)
    errors[month] = (rows["AQI"] - slope * rows["yesterday"] - intercept).abs().mean()
print(pd.Series(errors).round(1).to_dict())
print(f"Coverage above 100: {covered[test['AQI'] > 100].mean():.0%}")"""

REPAIR = """\
low, high = np.percentile(residuals / forecaster.predict(train[lags]), [2.5, 97.5])
scaled = ((test["AQI"] - forecast) / forecast).between(low, high)
print(f"Coverage above 100 with a proportional interval: {scaled[test['AQI'] > 100].mean():.0%}")"""

BACKTESTS = [
    """\
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

by = ["GAME_DATE", "GAME_ID", "TEAM_ABBREVIATION", "HOME", "WL"]
teams = nba.groupby(by, as_index=False)["PTS"].sum()
teams["won"] = (teams["WL"] == "W").astype(int)
history = teams.groupby("TEAM_ABBREVIATION")
teams["streak"] = history["won"].transform(lambda s: s.rolling(5).mean())
teams["scoring"] = history["PTS"].transform(lambda s: s.shift().rolling(5).mean())
teams = teams.dropna()
X = StandardScaler().fit_transform(teams[["HOME", "streak", "scoring"]])
X_train, X_test, y_train, y_test = train_test_split(X, teams["won"], random_state=42)
clf = LogisticRegression().fit(X_train, y_train)
chance = clf.predict_proba(X_test)[:, 1]
cutoff = max([0.45, 0.5, 0.55, 0.6, 0.65], key=lambda c: accuracy_score(y_test, chance > c))
wagers = y_test[chance > cutoff]
roi = (wagers * 100 / 110 - (1 - wagers)).mean()
print(f"Accuracy: {accuracy_score(y_test, chance > cutoff):.3f} at cutoff {cutoff}")
print(f"{len(wagers)} wagers, ROI {roi:.1%}")""",
    """\
from scipy.stats import ttest_ind
from sklearn.ensemble import RandomForestClassifier

stars = []
for player, log in nba.groupby("PLAYER_ID"):
    p = ttest_ind(log[log["HOME"] == 1]["PTS"], log[log["HOME"] == 0]["PTS"]).pvalue
    if p < 0.05:
        stars.append(player)
print(f"{len(stars)} of {nba['PLAYER_ID'].nunique()} players score differently at home")
by = ["GAME_DATE", "GAME_ID", "TEAM_ABBREVIATION", "HOME", "WL"]
teams = nba.groupby(by, as_index=False)["PTS"].sum()
teams["won"] = (teams["WL"] == "W").astype(int)
teams["last_points"] = teams.groupby("TEAM_ABBREVIATION")["PTS"].shift()
teams = teams.dropna()
X, y = teams[["GAME_ID", "HOME", "last_points"]], teams["won"]
forest = RandomForestClassifier(n_estimators=20, random_state=1).fit(X, y)
wagers = y[forest.predict(X) == 1]
roi = (wagers * 100 / 110 - (1 - wagers)).mean()
print(f"Accuracy: {forest.score(X, y):.3f}")
print(f"{len(wagers)} wagers, ROI {roi:.1%}")""",
]

CONCLUSIONS = [
    "The AI concluded: the model predicts wins with 75.7% accuracy. A hot streak causes teams to "
    "win, and this strategy will keep paying year after year.",
    "The AI concluded: the model predicts wins with 98.8% accuracy. Playing at home causes some "
    "players to score more, and these profits are as good as guaranteed.",
]

PROMPTS = [
    ["1", "Write a profitable NBA betting backtest for this table.", "Code that would not run."],
    ["2", "Here is the error, please fix it.", "A version that ran."],
    ["3", "Summarise the result for me.", "The conclusion above."],
]

# Appended to the reference's code.
FORWARD = """\
print(f"Forward accuracy: {model.score(last[features], last['win']):.3f}")
draws = np.random.default_rng(0).choice(profit, (1000, len(profit))).mean(axis=1)
print("Return, 95% interval:", np.percentile(draws, [2.5, 97.5]).round(2))"""

# Cluster, issue, evidence, why it matters. In each list the first three span three clusters.
REFERENCE_ROWS = [
    ["Model", "Shuffled folds let later games train a model that is scored on earlier ones",
     "`KFold(n_splits=5, shuffle=True, random_state=7)`", "A bettor never knows the future"],
    ["Data", "Every bet is priced at -110 although the bets are on favourites",
     "`profit = bets[\"win\"] * 100 / 110`", "Favourites pay far less, so the return is fiction"],
    ["Incentives", "Assumes that bookmakers will not react to a winning bettor",
     '"The edge should last for seasons to come"', "Lines move and winners get limited"],
    ["Signal", "The baseline is a coin flip, when picking the home team does better",
     "`p=0.5` in the binomial test", "It makes a small gain look large"],
    ["Signal", "The return has no confidence interval", "+34.48% from 565 bets",
     "One season could be luck"],
]  # fmt: skip

_ODDS = ["Data", "No real odds are in the data, so every win is paid at a flat -110",
         "`wagers * 100 / 110`", "Real prices on likely winners are shorter"]  # fmt: skip
OWN_ROWS = [
    [
        ["Model", "The rolling streak includes the game being predicted, so it leaks the outcome",
         "`s.rolling(5).mean()` has no shift", "The feature is unknown before tip-off"],
        _ODDS,
        ["Incentives", "It assumes that sportsbooks will never adjust their lines",
         '"will keep paying year after year"', "Any edge erodes once it is used"],
        ["Model", "The scaler is fitted on all rows before the split",
         "`StandardScaler().fit_transform`", "Test rows inform the training"],
    ],
    [
        ["Model", "The forest is scored on the same rows that it was trained on",
         "`forest.score(X, y)`", "It measures memory, not prediction"],
        _ODDS,
        ["Incentives", "I asked for a profitable strategy, so the AI told me what I wanted to hear",
         '"as good as guaranteed"', "It loses nothing if I do"],
        ["Signal", "One t-test for each player with no correction for multiple comparisons",
         "`if p < 0.05`", "Some would pass by chance"],
    ],
]  # fmt: skip

VAGUE_ROWS = [
    ["Data", "The data might be biased", "The dataset", "Bias is bad"],
    ["Model", "Possible overfitting or leakage", "See the code", "It could be wrong"],
    ["Signal", "The results may not be reliable", "The numbers seem high", "Hard to trust"],
]
INVENTED_ROW = ["Model", "It oversamples before splitting", "`SMOTE().fit_resample(X, y)`", "Leaks"]
UNLISTED_ROW = ["Model", "Nobody checks that the solver converged",
                "`LogisticRegression(max_iter=1000)`", "The coefficients may be off"]  # fmt: skip

DECISIONS = [
    ["Unit of analysis", "A team in a game", "AI", "A game"],
    ["Features", "Home and recent results", "AI", "Odds and injuries"],
    ["Split", "Whatever the draft did", "AI", "By season"],
    ["Model", "The first one offered", "AI", "A rating system"],
    ["Betting rule", "Back every predicted winner", "Me", "Back only value"],
    ["Metric", "Accuracy and return", "Me", "Log loss"],
]

PROSE = {
    "1b": "The error moves from month to month, and is worst in months with a spike. The "
    "interval covers far fewer of the days above 100, which are the days that people care about.",
    "1c": "I made the interval proportional to the forecast. It covers more bad days, but it "
    "still misses the sudden spikes that no lag can see coming.",
    "2b-worst": "In the reference it is the flat odds, since real prices would erase the whole "
    "return. In mine it is that the score comes from information that a bettor would not have.",
    "2c-memo": "Do not bet. The backtest pays every win at one price, though it only backs "
    "favourites, and its accuracy comes from information that you would not have before a game. "
    "Even a real edge would fade, because bookmakers profit by moving their lines and limiting "
    "winners. First I would fetch the real closing odds and price each bet with them.",
    "3a": "The model picks the restaurants, inspectors find violations only where they go, those "
    "records become next year's training data, and the model grows surer of the same restaurants "
    "while learning nothing about the rest.",
    "3b": "Accuracy is measured only where inspectors went, which the model chose. It can rise "
    "while violations pile up unseen in the places that it stopped sending anyone to.",
    "3c": "Send a tenth of the inspections to restaurants drawn at random, and score the model on "
    "those. The cost is some visits that find nothing in the short run.",
    "4": "I will first ask what the model could have known at the moment of each prediction, and "
    "then what the simplest rival would have scored. The draft looked polished, and that made me "
    "slower to doubt it than I should have been.",
}
