"""Serve what a notebook would download from the supplied files."""

import email.message
import functools
import importlib.util
import io
import urllib.request
import urllib.response
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
import sklearn.datasets
from sklearn.utils import Bunch

from nbaudit.execution.adapting.supplied import NotSupplied, SuppliedFiles, is_url, name_in


class Downloads:
    """When `online`, what was not supplied is really downloaded."""

    def __init__(self, files: SuppliedFiles, note: Callable[[str], None], online: bool) -> None:
        self._files = files
        self._note = note
        self._online = online

    def file_for(self, source: str, name: str | None = None) -> Path | None:
        key = self._files.find(name or source)
        if key is not None:
            self._note(f"{source} was read from the supplied file {name_in(key)}.")
            return self._files.all[key]
        if self._online:
            return None
        raise NotSupplied(
            f"{source} cannot be downloaded, since notebooks run without a network. "
            f"Attach it as a data file named {name or name_in(source)}."
        )

    def install(self, source: str) -> None:
        self._serve_urllib()
        self._serve_scikit_learn()
        if "load_dataset" in source and importlib.util.find_spec("seaborn"):
            _skip_seaborn_cache()
        if "requests" in source and importlib.util.find_spec("requests"):
            self._serve_requests()

    def _serve_urllib(self) -> None:
        original = urllib.request.OpenerDirector.open

        def open_url(opener: Any, request: Any, *args: Any, **kwargs: Any) -> Any:
            url = getattr(request, "full_url", request)
            if not is_url(url) or (file := self.file_for(url)) is None:
                return original(opener, request, *args, **kwargs)
            headers = email.message.Message()
            headers["Content-Length"] = str(file.stat().st_size)
            return urllib.response.addinfourl(io.BytesIO(file.read_bytes()), headers, url, 200)

        urllib.request.OpenerDirector.open = open_url  # type: ignore[method-assign, assignment]

    def _serve_requests(self) -> None:
        requests = importlib.import_module("requests")
        original = requests.adapters.HTTPAdapter.send

        def send(adapter: Any, request: Any, *args: Any, **kwargs: Any) -> Any:
            if (file := self.file_for(request.url)) is None:
                return original(adapter, request, *args, **kwargs)
            response = requests.Response()
            response.status_code, response.url, response.request = 200, request.url, request
            response.raw = io.BytesIO(file.read_bytes())
            return response

        requests.adapters.HTTPAdapter.send = send

    def _serve_scikit_learn(self) -> None:
        for name in sklearn.datasets.__all__:
            if name.startswith("fetch_") and name != "fetch_file":
                setattr(sklearn.datasets, name, self._fetcher(getattr(sklearn.datasets, name)))

    def _fetcher(self, original: Any) -> Any:
        @functools.wraps(original)
        def fetch(*args: Any, **options: Any) -> Any:
            name = original.__name__.removeprefix("fetch_")
            from_openml = name == "openml"
            if from_openml:
                name = args[0] if args else options.get("name") or options.get("data_id")
            file = self.file_for(f"The data set {name}", f"{name}.csv")
            if file is None:
                return original(*args, **options)
            return self._as_bunch(pd.read_csv(file), {"as_frame": from_openml} | options)

        return fetch

    def _as_bunch(self, frame: pd.DataFrame, options: dict[str, Any]) -> Any:
        target = options.get("target_column")
        if target not in list(frame.columns):
            target = frame.columns[-1]
            self._note(f"The last column, {target}, was taken as the data set's target.")
        data, outcome = frame.drop(columns=target), frame[target]
        names = list(data.columns)
        if not options["as_frame"]:
            data, outcome = data.to_numpy(), outcome.to_numpy()
        if options.get("return_X_y"):
            return data, outcome
        return Bunch(
            data=data,
            target=outcome,
            frame=frame if options["as_frame"] else None,
            feature_names=names,
            target_names=[target],
            DESCR="",
        )


def _skip_seaborn_cache() -> None:
    """With its cache on, seaborn first downloads the list of its data sets."""
    import seaborn

    original = seaborn.load_dataset

    @functools.wraps(original)
    def load(name: str, cache: bool = True, data_home: Any = None, **options: Any) -> Any:
        return original(name, cache=False, **options)

    seaborn.load_dataset = load
