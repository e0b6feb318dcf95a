"""A further sign that the matcher could use: likeness by all-MiniLM-L6-v2.

It needs benchmarks/marking/requirements.txt, and downloads 90 MB from the Hugging Face Hub.
"""

from functools import cache

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from nbaudit.grading.audit_rows.matcher import CONTEXT_WEIGHT

MODEL = "Xenova/all-MiniLM-L6-v2"


@cache
def _model():
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return tokenizer, onnxruntime.InferenceSession(
        hf_hub_download(MODEL, "onnx/model.onnx"), options
    )


@cache
def _embed(text):
    tokenizer, session = _model()
    encoded = tokenizer.encode(text)
    ids = np.array([encoded.ids[: sum(encoded.attention_mask)]])
    inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    return _unit(session.run(None, inputs)[0][0].mean(axis=0))


def _unit(vector):
    return vector / np.linalg.norm(vector)


def embedded_likeness(statement, topic):
    said = _unit(_embed(statement.text) + CONTEXT_WEIGHT * _embed(statement.context))
    return said @ _unit(sum(_embed(wording) for wording in topic.wordings))
