"""The everyday names of scores and of model families."""

from nbaudit.claims.english.wording import pattern

# Longer names come before the shorter ones inside them.
METRICS = {
    "false_positive_rate": pattern(r"""
        false[ -]positives?(?: rates?)?|FPR|false alarms?(?: rates?)?
        (?:wrongly|falsely|incorrectly|mistakenly) (?:flag|label|classif|predict|mark|rate|accus)\w*
    """),
    "false_negative_rate": pattern(r"false[ -]negatives?(?: rates?)?|FNR|miss rates?|misses"),
    "balanced_accuracy": pattern(r"balanced[ _]accuracy"),
    "average_precision": pattern(r"average[ _]precision|PR[ _-]?AUC|AUPRC"),
    "roc_auc": pattern(r"""
        (?:ROC[ _-]?)?AUC(?:[ _-]ROC)?|AUROC|area under (?:the )?(?:ROC )?(?:curve)?|c-statistic
    """),
    "f1": pattern(r"F[ -]?1(?:[ _-]score)?|F[ -](?:score|measure)"),
    "specificity": pattern(r"specificity|true[ -]negative rates?|TNR"),
    "recall": pattern(r"recall|sensitivity|true[ -]positive rates?|TPR"),
    "precision": pattern(
        r"""
        precision|positive predictive value|PPV|when (?:it|\w+ model) (?:predicts|flags|says)
        (?:model|it) (?:flags|flagged|labels|predicts)(?=[^.]*% (?:\w+ )?(?:really|actually))
    """
    ),
    "log_loss": pattern(r"log[ _-]?loss|cross[ -]entropy"),
    "brier": pattern(r"brier(?: score)?"),
    "r2": pattern(r"""
        R(?:²|\^\{?2\}?|2|[ -]?squared?)(?:[ _]score)?|coefficient of determination
        (?:variance|variation|variability) explained|explained variance
        (?<=of the )(?:variance|variation|variability)|(?<=% of )(?:variance|variation|variability)
    """),
    "rmse": pattern(r"RMSE|root[ -]mean[ -]squared?[ -]error"),
    "mape": pattern(r"MAPE|mean absolute percent(?:age)? error|off by(?= (?:\w+ )?[\d.]+%)"),
    "mse": pattern(r"MSE|mean[ -]squared?[ -]error"),
    "mae": pattern(r"""
        MAE|(?:mean|average) (?:absolute )?error|off by|absolute error
    """),
    "error_rate": pattern(
        r"""
        error rates?|misclassifi\w+(?: rates?)?|mistakes|(?<=more )errors|(?<=fewer )errors
        (?:wrong|mistaken)(?= (?:\w+ ){0,2}(?:\d|one|half))
    """
    ),
    "accuracy": pattern(r"""
        accuracy|accuracies|(?<=% )accurate|(?:more|less|equally|as) accurate|correctly
        (?<=% )correct
        (?:right|correct)(?= (?:about |in |for |on )?\d)|(?:gets?|got|getting)(?=.*\bright\b)
    """),
}
# "Catches 80% of frauds" is a recall, but "catches fraud" names no metric.
CATCHING = pattern(
    r"(?:catch(?:es)?|caught|detects?|finds|identifies)"
    r"(?= (?:\w+ ){0,3}(?:[\d.]+ ?%|half|thirds?|quarters?) of)"
)
ERRORS = frozenset(
    {"false_positive_rate", "false_negative_rate", "error_rate", "log_loss", "brier"}
    | {"mae", "mse", "rmse", "mape"}
)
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
