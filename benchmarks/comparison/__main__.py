"""python -m benchmarks.comparison [--data FOLDER] [--quick] [loop] [flaml] [skore] [tables]"""

import argparse
import warnings
from importlib import import_module
from pathlib import Path

from threadpoolctl import threadpool_limits

PARTS = {
    "loop": "against_loop",
    "flaml": "against_flaml",
    "skore": "against_skore",
    "tables": "reading_tables",
}

parser = argparse.ArgumentParser(usage=__doc__)
parser.add_argument("parts", nargs="*", default=list(PARTS))
parser.add_argument("--data", type=Path, default="data", help="the tables for loop and flaml")
parser.add_argument("--quick", action="store_true", help="fewer and smaller tables")
arguments = parser.parse_args()
# A worker has the models loaded before a job arrives, as do the peers before their clock starts.
import_module("nbaudit.refits.comparison.compare")
warnings.simplefilter("ignore")
for part in arguments.parts:
    benchmark = import_module(f"benchmarks.comparison.{PARTS[part]}")
    print(f"\n{benchmark.__doc__}")
    with threadpool_limits(1):
        benchmark.run(arguments.data, arguments.quick)
