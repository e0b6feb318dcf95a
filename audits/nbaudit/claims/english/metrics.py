"""The names of scores and of model families."""

from nbaudit.claims.english.wording import pattern

# Longer names come before the shorter ones inside them.
METRICS = {
    "false_positive_rate": pattern(r"false[ -]positive rates?|FPR"),
    "false_negative_rate": pattern(r"false[ -]negative rates?|FNR"),
    "balanced_accuracy": pattern(r"balanced[ _]accuracy"),
    "average_precision": pattern(r"average[ _]precision|PR[ _-]?AUC|AUPRC"),
    "roc_auc": pattern(r"""
        (?:ROC[ _-]?)?AUC(?:[ _-]ROC)?|AUROC|area under (?:the )?(?:ROC )?curve|c-statistic
    """),
    "f1": pattern(r"F[ -]?1(?:[ _-]score)?|F[ -](?:score|measure)"),
    "specificity": pattern(r"specificity|true[ -]negative rates?|TNR"),
    "recall": pattern(r"recall|sensitivity|true[ -]positive rates?|TPR"),
    "precision": pattern(r"precision|positive predictive value|PPV"),
    "log_loss": pattern(r"log[ _-]?loss|cross[ -]entropy"),
    "brier": pattern(r"brier(?: score)?"),
    "r2": pattern(r"""
        R(?:²|\^\{?2\}?|2|[ -]?squared?)(?:[ _]score)?|coefficient of determination
        (?:variance|variation|variability) explained|explained variance
    """),
    "rmse": pattern(r"RMSE|root[ -]mean[ -]squared?[ -]error"),
    "mape": pattern(r"MAPE|mean absolute percent(?:age)? error"),
    "mse": pattern(r"MSE|mean[ -]squared?[ -]error"),
    "mae": pattern(r"MAE|(?:mean |average )?absolute error"),
    "error_rate": pattern(r"error rates?|misclassification(?: rates?)?"),
    "accuracy": pattern(r"accuracy|accuracies"),
}
FOR_QUANTITIES = frozenset({"r2", "mae", "mse", "rmse", "mape"})

# Keyed by a fragment of the estimator's class name, in lower case.
MODELS = {
    "logistic": pattern(r"logistic(?: regression)?|logit"),
    "forest": pattern(
        r"(?:random )?forests?(?= (?:model|classifier|regressor)\b)|random forests?|RF"
    ),
    "boost": pattern(
        r"(?:gradient[ -])?boost(?:ed|ing)(?: trees?| models?)|gradient[ -]boost\w+|GBM"
    ),
    "xgb": pattern(r"xgboost|xgb"),
    "lgbm": pattern(r"lightgbm|lgbm"),
    "tree": pattern(r"(?:decision|classification|regression|single) trees?"),
    "ridge": pattern(r"ridge(?: regression)?"),
    "lasso": pattern(r"lasso(?: regression)?"),
    "linearreg": pattern(r"linear (?:regression|model)|OLS|least squares"),
    "neighbors": pattern(r"k-?NN|(?:k-)?nearest[ -]neighbou?rs?"),
    "sv": pattern(r"SV[MCR]|support vector(?: machine)?"),
    "mlp": pattern(r"neural net(?:work)?|MLP"),
    "nb": pattern(r"naive bayes"),
    "dummy": pattern(r"dummy (?:classifier|regressor|model)"),
}
