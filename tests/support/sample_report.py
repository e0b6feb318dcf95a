"""A made-up report with every status and every kind of picture, and a notebook to go with it."""

import json

from nbaudit.report import (
    ClaimResult,
    Estimate,
    Execution,
    Finding,
    Mark,
    MarksPicture,
    Refit,
    Report,
    Series,
    SeriesPicture,
)

CODE = """visits = pd.read_csv("visits.csv").dropna()
# One row for each visit
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestClassifier(n_estimators=30).fit(X_train, y_train)
print(f"Accuracy: {model.score(X_test, y_test):.2f}")"""


def code_cell(source, *outputs, ran=True):
    count = 1 if ran else None
    return {"cell_type": "code", "source": source, "outputs": outputs, "execution_count": count}


def markdown_cell(source):
    return {"cell_type": "markdown", "source": source}


def shown(mime, content):
    return {"output_type": "display_data", "data": {mime: content}, "metadata": {}}


def printed(text):
    return {"output_type": "stream", "name": "stdout", "text": text}


def ipynb(*cells):
    return json.dumps({"cells": cells}).encode()


def series_picture(kind, series, **fields):
    lines = [Series(label=label, x=x, y=y) for label, x, y in series]
    names = {"title": f"A {kind} picture", "x_axis": "along", "y_axis": "up"}
    return SeriesPicture(kind=kind, series=lines, **names | fields)


def finding(rule, cluster, status, **fields):
    summary = f"What `{rule}` found."
    return Finding(rule=rule, cluster=cluster, status=status, **{"summary": summary} | fields)


def sample_notebook():
    return ipynb(markdown_cell("# Readmission"), code_cell(CODE, printed("Accuracy: 0.91\n")))


def sample_report():
    sound = Estimate(value=0.74, low=0.69, high=0.79, method="a split by patient")
    kept = [Mark(label="public", value=0.81), Mark(label="private, for profit", value=0.34)]
    effects = [
        Mark(label="pooled", value=1.2, low=0.9, high=1.5),
        Mark(label="within wards", value=-0.3, low=-0.7, high=0.1),
    ]
    months, tenths = list(range(12)), [0.05 + n / 10 for n in range(10)]
    pictures = {
        "dropped-rows": MarksPicture(
            kind="bars",
            title="Rows kept, by hospital",
            axis="share kept",
            marks=kept,
            reference=Mark(label="all rows", value=0.6),
        ),
        "confounding": MarksPicture(kind="intervals", title="Effect", axis="days", marks=effects),
        "temporal-leak": series_picture(
            "timeline",
            [("train", months, [30 + n for n in months]), ("test", months, [9] * 12)],
            x_labels=[f"2024-{n + 1:02}" for n in months],
        ),
        "multiple-testing": series_picture(
            "p_values", [("tests", tenths, [7, 3, 4, 5, 2, 4, 4, 3, 5, 3])], reference=4
        ),
        "calibration": series_picture("calibration", [("model", tenths, [p**2 for p in tenths])]),
    }
    clusters = ["data", "claim", "model", "signal", "model"]
    folds = [("forest", [1, 2, 3], [0.7, 0.76, 0.75]), ("baseline", [1, 2, 3], [0.5, 0.52, 0.5])]
    return Report(
        execution=Execution(status="ok", notes=["`!pip install` was skipped."]),
        claims=[
            ClaimResult(
                text="The model is 91% accurate on new patients.",
                read_as="accuracy of 91%",
                verdict="overstated",
                reason="On unseen patients the accuracy is 0.74.",
                quantity="accuracy",
                claimed=0.91,
                reproduced=0.908,
                corrected=sound,
                reference=0.5,
            ),
            ClaimResult(text="Age matters.", read_as="", verdict="undetermined", reason="No test."),
        ],
        findings=[
            finding("column-types", "data", "pass"),
            finding("base-rate", "signal", "not_checked", summary="The budget ran out."),
            finding("goodhart", "incentives", "needs_human", prompt="Who could game it?"),
            finding("overfitting", "model", "not_applicable"),
            *(
                finding(rule, cluster, "warn", picture=picture)
                for (rule, picture), cluster in zip(pictures.items(), clusters, strict=True)
            ),
            finding(
                "group-leak",
                "model",
                "fail",
                cell=2,
                line=3,
                fix="Split with `GroupShuffleSplit`.",
                prompt="Redo my split by `patient_id`.",
                evidence={"shared_units": 212, "steps": [{"rows": 600, "share": 0.25}]},
            ),
        ],
        refits=[
            Refit(
                kind="repair",
                rule="group-leak",
                quantity="accuracy",
                summary=sound.method,
                original=0.908,
                estimate=sound,
            ),
            Refit(
                kind="comparison",
                quantity="accuracy",
                summary="The forest leads.",
                pictures=[series_picture("folds", folds)],
            ),
        ],
    )
