"""Nobody sits at the keyboard, there are no widgets, and all work stays in one process."""

import builtins
import concurrent.futures
import getpass
import importlib.util
import multiprocessing.context
import multiprocessing.pool
import threading
from typing import Any, NoReturn


class NoKeyboard(EOFError):
    pass


def install(source: str) -> None:
    builtins.input = getpass.getpass = _ask
    if "tqdm" in source and importlib.util.find_spec("tqdm"):
        _use_text_progress_bars()
    # Process pools need shared memory, which a job lacks.
    context: Any = multiprocessing.context.BaseContext
    context.Lock, context.Pool = staticmethod(threading.Lock), staticmethod(_pool)
    vars(multiprocessing).update(Pool=_pool, Lock=threading.Lock)
    vars(concurrent.futures).update(ProcessPoolExecutor=_executor)


def _ask(*_: Any, **__: Any) -> NoReturn:
    raise NoKeyboard("Nobody can type an answer during a re-run. Put the value in the code.")


def _use_text_progress_bars() -> None:
    import tqdm.notebook

    tqdm.notebook.tqdm = tqdm.notebook.tqdm_notebook = tqdm.tqdm
    tqdm.notebook.trange = tqdm.notebook.tnrange = tqdm.trange


def _pool(processes: Any = None, initializer: Any = None, initargs: Any = (), **_: Any) -> Any:
    return multiprocessing.pool.ThreadPool(1, initializer, initargs)


def _executor(*_: Any, initializer: Any = None, initargs: Any = (), **__: Any) -> Any:
    return concurrent.futures.ThreadPoolExecutor(1, initializer=initializer, initargs=initargs)
