"""Times the training steps of realmlp's network in PyTorch, on random rows of the shape that realmlp.ts asks for."""

import json
import math
import sys
import time

import torch
from torch.nn import functional

WAVES, EMBEDDING_SIZE, WARM_UP_STEPS = 16, 8, 5

case = json.load(sys.stdin)
network, numbers, categories, rows = case["network"], case["numbers"], case["categories"], case["rows"]
torch.set_num_threads(1)
torch.set_flush_denormal(True)
torch.manual_seed(1)
parameters = []


def learnt(values):
    parameters.append(values.requires_grad_())
    return values


frequencies = learnt(0.2 * math.pi * torch.randn(numbers, 1, WAVES))
phases = learnt(2 * math.pi * torch.rand(numbers, 1, WAVES))
mixing = learnt(torch.randn(numbers, WAVES, network["periodicOutputs"]) / 4)
offsets = learnt(torch.zeros(numbers, 1, network["periodicOutputs"]))
embeddings = learnt(torch.randn(categories * case["levels"], EMBEDDING_SIZE))
inputs = numbers * (network["periodicOutputs"] + 1) + categories * EMBEDDING_SIZE
scales = learnt(torch.ones(inputs))
sizes = [inputs] + [network["width"]] * network["layers"] + [case["classes"]]
# As in ours, the root of the fan-in is folded into the weights, which saves a pass over each layer's output.
layers = [(learnt(torch.randn(a, b) / math.sqrt(a)), learnt(torch.zeros(b))) for a, b in zip(sizes, sizes[1:])]
mixes = [learnt(torch.ones(size)) for size in sizes[1:-1]]
activation = getattr(functional, network["activation"])
optimiser = torch.optim.AdamW(parameters, lr=1e-3, betas=(0.9, 0.95), weight_decay=0.02, fused=True)
averages = [values.detach().clone() for values in parameters]

floats = torch.randn(rows, numbers)
codes = torch.randint(case["levels"], (rows, categories)) + case["levels"] * torch.arange(categories)
labels = torch.randint(case["classes"], (rows,))


def forward(batch):
    x = floats[batch]
    waves = torch.cos(torch.addcmul(phases, x.t().unsqueeze(2), frequencies))
    parts = [x, torch.baddbmm(offsets, waves, mixing).transpose(0, 1).flatten(1)]
    if categories:
        parts.append(functional.embedding(codes[batch], embeddings).flatten(1))
    x = torch.cat(parts, 1) * scales
    for (matrix, bias), mix in zip(layers, mixes):
        x = torch.addmm(bias, x, matrix)
        x = functional.dropout(torch.addcmul(x, mix, activation(x) - x), 0.15)
    return torch.addmm(layers[-1][1], x, layers[-1][0])


def train(order):
    for batch in order.split(network["batchSize"]):
        optimiser.zero_grad()
        functional.cross_entropy(forward(batch), labels[batch], label_smoothing=0.1).backward()
        optimiser.step()
        if network["weightAverage"]:
            with torch.no_grad():
                torch._foreach_lerp_(averages, parameters, 1 - network["weightAverage"])


train(torch.arange(WARM_UP_STEPS * network["batchSize"]))
start = time.process_time()
for _ in range(case["epochs"]):
    train(torch.randperm(rows))
print(json.dumps({"seconds": time.process_time() - start, "version": torch.__version__}))
