"""What an encoder can be tuned to. Each gives the summed loss of a batch, from its tokens' states."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForMaskedLM, AutoModelForSequenceClassification

SMOOTHING = 0.05
HEAD_DROPOUT = 0.1
POINTER_WIDTH = 32


class Classifying(nn.Module):
    """Several classifications of the mean state at once. glossa fits its own heads, so these are not kept."""

    def __init__(self, model: nn.Module, tasks: list[list[int | None]]):
        super().__init__()
        self.tasks = [torch.tensor([-1 if answer is None else answer for answer in answers]) for answers in tasks]
        self.heads = nn.ModuleList(nn.Linear(model.config.hidden_size, 1 + int(task.max())) for task in self.tasks)

    def forward(self, states: Tensor, is_token: Tensor, batch: list[int]) -> Tensor:
        mask = is_token.unsqueeze(-1)
        pooled = functional.dropout((states * mask).sum(1) / mask.sum(1), HEAD_DROPOUT)
        settings = {"ignore_index": -1, "reduction": "sum", "label_smoothing": SMOOTHING}
        return sum(functional.cross_entropy(head(pooled), task[batch], **settings) for head, task in zip(self.heads, self.tasks))

    def kept(self) -> dict[str, Tensor]:
        return {}


class Scoring(nn.Module):
    """A cross-encoder's score, through its own head, which stays as it is."""

    def __init__(self, model: nn.Module, scores: list[float]):
        super().__init__()
        self.head = model.classifier
        self.scores = torch.tensor(scores)

    def forward(self, states: Tensor, _: Tensor, batch: list[int]) -> Tensor:
        return functional.binary_cross_entropy_with_logits(self.head(states)[:, 0], self.scores[batch], reduction="sum")

    def kept(self) -> dict[str, Tensor]:
        return {}


class Filling(nn.Module):
    """Which filler belongs in a blank. src/nlp/pronouns/filling.ts scores them in the same way."""

    def __init__(self, model: nn.Module, blanks: list[dict]):
        super().__init__()
        self.blanks = blanks
        self.head = model.lm_head
        self.query = nn.Linear(model.config.hidden_size, POINTER_WIDTH, bias=False)
        self.key = nn.Linear(model.config.hidden_size, POINTER_WIDTH, bias=False)
        nn.init.zeros_(self.query.weight)

    def forward(self, states: Tensor, _: Tensor, batch: list[int]) -> Tensor:
        blanks = [self.blanks[row] for row in batch]
        hidden = states[range(len(batch)), [blank["place"] for blank in blanks]]
        guesses = self.head.layer_norm(functional.gelu(self.head.dense(hidden)))
        links = (self.key(states) * self.query(hidden).unsqueeze(1)).sum(-1) / POINTER_WIDTH
        losses = []
        for blank, guess, link in zip(blanks, guesses.unbind(), links.unbind()):
            scores = [
                (self.head.decoder.weight[words] @ guess + self.head.bias[words]).logsumexp(0)
                + link[places].sum() / max(1, len(places))
                for words, places in ((filler["words"], filler["places"]) for filler in blank["fillers"])
            ]
            losses.append(-torch.stack(scores).log_softmax(0)[blank["answer"]])
        return sum(losses)

    def kept(self) -> dict[str, Tensor]:
        halves = {"pointer.query": self.query.weight / POINTER_WIDTH**0.5, "pointer.key": self.key.weight / POINTER_WIDTH**0.5}
        return {name: matrix.detach().half() for name, matrix in halves.items()}


# By the key under which a job gives its answers: the objective, and the kind of model that has its head.
OBJECTIVES = {
    "tasks": (Classifying, AutoModelForMaskedLM),
    "scores": (Scoring, AutoModelForSequenceClassification),
    "blanks": (Filling, AutoModelForMaskedLM),
}
