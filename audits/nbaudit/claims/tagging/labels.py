"""What the network chooses between. training/corpus/README.md gives the meanings."""

KINDS = ("link", "paired", "level", "score", "count", "other", "none", "several")
DIRECTIONS = ("any", "up", "down", "same", "notup", "notdown")
METRICS = (
    *("", "accuracy", "balanced_accuracy", "precision", "recall", "specificity", "f1", "roc_auc"),
    *("average_precision", "false_positive_rate", "false_negative_rate", "error_rate"),
    *("r2", "mae", "mse", "rmse", "mape", "log_loss", "brier"),
)
FLAGS = ("causal", "top", "useless")
OF_SENTENCE = {"kind": KINDS, "direction": DIRECTIONS, "metric": METRICS} | {
    flag: ("", flag) for flag in FLAGS
}

ROLES = ("", "y", "x", "a", "b", "w", "c", "f", "u")
# How words point at the table: at one name, several, any of several, all but one, or a cut-off.
FORMS = ("one", "several", "unclear", "!=", "=", ">", ">=", "<", "<=", "between", "=0", ">0")
USES = ("", "cut", "n", "pts", "r", "ratio", "odds", "d", "na", "nb", "per")
OF_TOKEN = {
    "role": ROLES,
    "form": FORMS,
    "use": USES,
    "begins": ("", "begins"),
    "sense": ("", "less"),
}
