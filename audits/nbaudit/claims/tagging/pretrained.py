"""Where the pretrained encoder is: in a folder of the operator's, or else from the model hub.

As a command, it downloads the encoder and prints its folder.
"""

import os
from functools import cache
from pathlib import Path

from nbaudit.errors import ServiceFault

SETTING = "NBAUDIT_LANGUAGE_MODEL"
MODEL = "sentence-transformers/all-MiniLM-L12-v2"
# nbaudit's own weights are corrections to exactly these.
REVISION = "a50ef00143b4d5391434df20ae11632588ac25be"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
_REMEDY = f"Put {WEIGHTS} and {TOKENIZER} of {MODEL} in a folder, and set {SETTING} to it."


def pretrained_folder() -> Path:
    folder = Path(os.environ.get(SETTING) or _downloaded()).absolute()
    if not ((folder / WEIGHTS).is_file() and (folder / TOKENIZER).is_file()):
        raise ServiceFault(f"{folder} does not hold the model that reads claims. {_REMEDY}")
    return folder


@cache
def _downloaded() -> Path:
    """Once it is in the hub's cache, this needs no network."""
    # Warm processes are told the folder, and their environments need not have this library.
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def fetch(name: str) -> str:
        # Even for a file that it has, `hf_hub_download` may call the hub to fill in its headers.
        cached = try_to_load_from_cache(MODEL, name, revision=REVISION)
        return (
            cached if isinstance(cached, str) else hf_hub_download(MODEL, name, revision=REVISION)
        )

    try:
        paths = [fetch(name) for name in (TOKENIZER, WEIGHTS)]
    except Exception as error:
        raise ServiceFault(
            f"The model that reads claims could not be downloaded ({type(error).__name__}). "
            f"Try again with a network. Or: {_REMEDY}"
        ) from error
    return Path(paths[0]).parent


if __name__ == "__main__":
    print(pretrained_folder())
