"""Tunes an encoder by low-rank changes to its matrices (Hu et al., "LoRA", 2021).

tune.ts runs this as `python tune.py JOB.json OUT.safetensors`. The changes are kept, with what the objective has to add.
"""

import json
import random
import sys

import torch
from objectives import OBJECTIVES
from safetensors.torch import save
from torch import nn
from transformers import get_linear_schedule_with_warmup

RANK = 8
GAIN = 2
TOKENS_PER_BATCH = 640
MOST_TEXTS_PER_BATCH = 40
WARM_UP = 0.06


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
    """Wraps the linear layers from `first_layer` up. Gives them by glossa's names."""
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


def tune(job: dict) -> dict[str, torch.Tensor]:
    random.seed(0)
    torch.manual_seed(0)
    [key] = OBJECTIVES.keys() & job.keys()
    objective_of, models = OBJECTIVES[key]
    # Dropout inside the encoder would take a third of the time, and changes this small hardly need it.
    model = models.from_pretrained(job["encoder"], revision=job["commit"]).eval().requires_grad_(False)
    encoder = model.base_model
    encoder.encoder.layer = encoder.encoder.layer[: job.get("lastLayer")]
    adapted = adapt(encoder, job["firstLayer"])
    objective = objective_of(model, job[key])
    ids = job["ids"]
    batches = [batch for _ in range(job["epochs"]) for batch in batches_of([len(own) for own in ids])]
    learnt = [each for each in [*encoder.parameters(), *objective.parameters()] if each.requires_grad]
    optimizer = torch.optim.AdamW(learnt, lr=job["learningRate"], fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, int(WARM_UP * len(batches)), len(batches))

    recent = []
    for step, batch in enumerate(batches, 1):
        padding = model.config.pad_token_id
        inputs = nn.utils.rnn.pad_sequence([torch.tensor(ids[row]) for row in batch], True, padding)
        with torch.autocast("cpu", torch.bfloat16):
            states = encoder(inputs, attention_mask=inputs != padding).last_hidden_state
        loss = objective(states.float(), inputs != padding, batch)
        loss.backward()
        nn.utils.clip_grad_norm_(learnt, MOST_TEXTS_PER_BATCH)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent.append(loss.item() / len(batch))
        if step % 50 == 0:
            print(f"  step {step} of {len(batches)}: loss {sum(recent[-50:]) / 50:.3f}", file=sys.stderr)

    halves = objective.kept()
    for name, layer in adapted.items():
        halves[f"{name}.weight.up"] = (job.get("keptShare", 1) * GAIN * layer.up.weight).detach().half()
        halves[f"{name}.weight.down"] = layer.down.weight.detach().half()
    return halves


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf8") as file:
        changes = save(tune(json.load(file)))
    with open(sys.argv[2], "wb") as file:
        file.write(changes)
