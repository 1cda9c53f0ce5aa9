"""A pretrained causal language model behind the learner protocol.

It needs the extra `pretrained`. It has read far more than any study offers, and learns
nothing from one: it is a judge of sentences, and no model of acquisition.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Self

import numpy as np

from umila.errors import UmilaError
from umila.learner import Floats, Utterance
from umila.progress import progress

BATCH_PIECES = 512  # each has a score for the whole vocabulary, which is what takes memory


class Pretrained:
    """A score is the natural-log probability that a text opens with the item.

    These do not sum to 1 over sentences, so they are not declared as probabilities.

    Args:
        checkpoint: A model's name on the Hugging Face hub, or a folder.
    """

    abilities = frozenset({"text"})

    def __init__(self, checkpoint: str = "distilbert/distilgpt2") -> None:
        self.checkpoint = str(checkpoint)

    def learn(self, utterances: Sequence[Utterance]) -> Self:
        return self

    def score(self, items: Sequence[Utterance], sentence: bool = True) -> Floats:
        return self.score_text([as_printed(item, sentence) for item in items])

    def score_text(self, texts: Sequence[str]) -> Floats:
        """The scores of texts as they stand.

        Raises:
            UmilaError: If no causal language model can be loaded, or a text is too long for it.
        """
        tokenizer, model = _loaded(self.checkpoint)
        if not texts:
            return np.zeros(0)
        start = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
        encoded = tokenizer(list(texts), add_special_tokens=False, split_special_tokens=True)
        pieces = [[start, *ids] for ids in encoded["input_ids"]]
        sizes = np.array([len(ids) for ids in pieces])
        limit = getattr(model.config, "max_position_embeddings", None)
        if limit and sizes.max() > limit:
            raise UmilaError(f"an item is longer than {self.checkpoint}'s {limit:,} word pieces")

        scores, done = np.zeros(len(texts)), 0
        with progress("Scoring", len(texts), "items") as report:
            for size in np.unique(sizes):  # items of one size need no padding
                alike, step = np.flatnonzero(sizes == size), max(1, BATCH_PIECES // size)
                for batch in np.split(alike, range(step, len(alike), step)):
                    if size > 1:
                        scores[batch] = _log_probabilities(model, [pieces[at] for at in batch])
                    report(done := done + len(batch))
        return scores


def as_printed(item: Utterance, sentence: bool) -> str:
    """Such models have read print, where a sentence has a capital and a final mark."""
    text = " ".join(item)
    for mark in ".?!,":
        text = text.replace(f" {mark}", mark)
    if not sentence:
        return text and f" {text}"
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _log_probabilities(model: Any, batch: list[list[int]]) -> Any:
    import torch

    ids = torch.tensor(batch)
    with torch.inference_mode():
        logits = model(ids[:, :-1], attention_mask=torch.ones_like(ids[:, :-1])).logits.float()
        chosen = logits.gather(2, ids[:, 1:, None])[..., 0]
        return (chosen - logits.logsumexp(2)).sum(1).numpy()


@cache  # a study makes a learner for each participant
def _loaded(checkpoint: str) -> tuple[Any, Any]:
    try:
        import torch  # noqa: F401, since transformers imports without it
        from transformers import AutoModelForCausalLM, AutoTokenizer, logging
    except ImportError:
        raise UmilaError("a pretrained model needs: pip install torch transformers") from None
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        tokenizer = AutoTokenizer.from_pretrained(checkpoint, trust_remote_code=False)
        model, loading = AutoModelForCausalLM.from_pretrained(
            checkpoint, trust_remote_code=False, output_loading_info=True
        )
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise UmilaError(f"cannot load the language model {checkpoint}: {cause}") from None
    # The library also puts a causal model together from a masked one, or from half a translator.
    no_start = tokenizer.bos_token_id is tokenizer.eos_token_id is None
    if no_start or loading["missing_keys"] or _reads_ahead(model.eval()):
        raise UmilaError(
            f"{checkpoint} is not a causal language model, which predicts each word from those "
            "before it: choose one such as openai-community/gpt2"
        )
    return tokenizer, model


def _reads_ahead(model: Any) -> bool:
    """Whether a later piece changes what the model expects at an earlier one."""
    import torch

    ids = torch.tensor([[5, 6, 7], [5, 6, 8]])
    with torch.inference_mode():
        first, second = (model(row[None]).logits[0, :2] for row in ids)
    return not torch.allclose(first, second, atol=1e-5)
