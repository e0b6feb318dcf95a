"""The rival matcher: all-MiniLM-L6-v2, alone or blended with the words' score.

It needs benchmarks/marking/requirements.txt, and downloads 90 MB from the Hugging Face Hub.
"""

from functools import cache

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from nbaudit.grading.audit_rows.matcher import Matcher

MODEL = "Xenova/all-MiniLM-L6-v2"
# About the cosine between unrelated sentences on one subject.
UNRELATED = 0.25
# Alone and blended; chosen on development.jsonl.
MATCH_FROM = {False: 0.45, True: 0.65}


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


class EmbeddingMatcher(Matcher):
    """Differs only in how alike two texts are: cited lines and clusters count as before."""

    def __init__(self, topics, blend):
        super().__init__(topics)
        self.match_from, self._blend = MATCH_FROM[blend], blend
        self._centres = {
            topic: _unit(sum(_embed(wording) for wording in topic.wordings)) for topic in topics
        }

    def likeness(self, text, context):
        said = _unit(_embed(text) + 0.6 * _embed(context))
        return {
            topic: max(0, said @ self._centres[topic] - UNRELATED) + self._blend * by_words
            for topic, by_words in super().likeness(text, context).items()
        }
