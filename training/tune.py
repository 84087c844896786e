"""Tunes an encoder to several classifications at once, by low-rank changes to its matrices (Hu et al., "LoRA", 2021).

tune.ts runs this as `python tune.py JOB.json OUT.safetensors`. Only the changes are kept: glossa fits its own heads.
"""

import json
import random
import sys

import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

RANK = 8
GAIN = 2
TOKENS_PER_BATCH = 640
MOST_TEXTS_PER_BATCH = 40
MOST_TOKENS = 96
WARM_UP = 0.06
SMOOTHING = 0.05
HEAD_DROPOUT = 0.1


class Adapted(nn.Module):
    """A frozen linear layer, plus the product of two thin matrices that are learnt."""

    def __init__(self, frozen: nn.Linear):
        super().__init__()
        self.frozen = frozen.to(torch.bfloat16)
        self.down = nn.Linear(frozen.in_features, RANK, bias=False)
        self.up = nn.Linear(RANK, frozen.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        states = states.to(torch.bfloat16)
        return self.frozen(states) + self.up(GAIN * self.down(states))


def adapt(encoder: nn.Module, first_layer: int) -> dict[str, Adapted]:
    """Freezes the encoder, and wraps the linear layers from `first_layer` up. Gives them by glossa's names."""
    encoder.requires_grad_(False)
    adapted = {}
    for name, module in list(encoder.encoder.named_modules()):
        if not isinstance(module, nn.Linear):
            continue
        module.to(torch.bfloat16)
        if int(name.split(".")[1]) >= first_layer:
            adapted[name] = Adapted(module)
            encoder.encoder.set_submodule(name, adapted[name])
    return adapted


def batches_of(lengths: list[int]) -> list[list[int]]:
    """Texts of about one length share a batch, so that little of it is padding."""
    batches = [[]]
    for row in sorted(range(len(lengths)), key=lambda row: lengths[row] * random.uniform(0.9, 1.1)):
        size = len(batches[-1])
        if size >= MOST_TEXTS_PER_BATCH or size * lengths[row] >= TOKENS_PER_BATCH:
            batches.append([])
        batches[-1].append(row)
    random.shuffle(batches)
    return batches


def loss_of(scores: torch.Tensor, answers: list[int | None]) -> torch.Tensor:
    truth = torch.tensor([-1 if answer is None else answer for answer in answers])
    return functional.cross_entropy(scores, truth, ignore_index=-1, reduction="sum", label_smoothing=SMOOTHING)


def tune(job: dict) -> dict[str, torch.Tensor]:
    random.seed(0)
    torch.manual_seed(0)
    source = {"pretrained_model_name_or_path": job["encoder"], "revision": job["commit"]}
    tokenizer = AutoTokenizer.from_pretrained(**source)
    # Dropout inside the encoder would take a third of the time, and changes this small hardly need it.
    encoder = AutoModel.from_pretrained(**source, add_pooling_layer=False).eval()
    adapted = adapt(encoder, job["firstLayer"])
    width = encoder.config.hidden_size
    tasks = job["tasks"]
    heads = nn.ModuleList(nn.Linear(width, 1 + max(filter(None, answers))) for answers in tasks)
    ids = tokenizer(job["texts"], truncation=True, max_length=MOST_TOKENS)["input_ids"]
    batches = [batch for _ in range(job["epochs"]) for batch in batches_of([len(own) for own in ids])]
    learnt = [each for each in [*encoder.parameters(), *heads.parameters()] if each.requires_grad]
    optimizer = torch.optim.AdamW(learnt, lr=job["learningRate"], fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, int(WARM_UP * len(batches)), len(batches))

    recent = []
    for step, batch in enumerate(batches, 1):
        inputs = tokenizer.pad({"input_ids": [ids[row] for row in batch]}, return_tensors="pt")
        with torch.autocast("cpu", torch.bfloat16):
            states = encoder(**inputs).last_hidden_state
        mask = inputs["attention_mask"].unsqueeze(-1)
        pooled = functional.dropout((states.float() * mask).sum(1) / mask.sum(1), HEAD_DROPOUT)
        loss = sum(loss_of(head(pooled), [answers[row] for row in batch]) for head, answers in zip(heads, tasks))
        loss.backward()
        nn.utils.clip_grad_norm_(learnt, MOST_TEXTS_PER_BATCH)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent.append(loss.item() / len(batch))
        if step % 50 == 0:
            print(f"  step {step} of {len(batches)}: loss {sum(recent[-50:]) / 50:.3f}", file=sys.stderr)

    halves = {}
    for name, layer in adapted.items():
        halves[f"{name}.weight.up"] = (GAIN * layer.up.weight).detach().half()
        halves[f"{name}.weight.down"] = layer.down.weight.detach().half()
    return halves


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf8") as file:
        save_file(tune(json.load(file)), sys.argv[2])
