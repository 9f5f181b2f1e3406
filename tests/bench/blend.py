"""The NumPy peer of blend.ts: prune, search weights and search multipliers, once, on all rows."""

import json
import sys
import time

import numpy as np

request = json.load(sys.stdin)
truth = np.fromfile(request["truth"]).astype(np.int8)
loaded = [np.fromfile(path, np.float32).reshape(-1, 3) for path in request["members"]]
counts = np.bincount(truth)
spans = [slice(end - count, end) for count, end in zip(counts, np.cumsum(counts))]


def score_plainly(blend, multipliers):
    is_right = (blend * multipliers.astype(np.float32)).argmax(axis=1) == truth
    return np.mean(np.bincount(truth, is_right) / counts)


def sort_by_class(values, order):
    """A class to a row, and the columns sorted by true class, so that scoring needs no argmax."""
    return values.take(order, axis=0).T.copy()


def score_sorted(blend, multipliers):
    recalls = []
    for label, span in enumerate(spans):
        ratios = (multipliers / multipliers[label]).astype(np.float32)
        rivals = [blend[other, span] * ratios[other] for other in range(3) if other != label]
        recalls.append(np.count_nonzero(blend[label, span] > np.maximum(*rivals)) / counts[label])
    return sum(recalls) / 3


def prune(multipliers):
    correlation = np.corrcoef(members.reshape(len(members), -1), dtype=np.float32)
    kept = []
    for member in np.argsort([-balanced_accuracy(values, multipliers) for values in members]):
        if all(correlation[member, other] <= 0.999 for other in kept):
            kept.append(int(member))
    return kept


def search_weights(pool, multipliers):
    draws = np.random.default_rng(0).dirichlet(np.ones(len(pool)), request["draws"]).astype(np.float32)
    scores = [
        balanced_accuracy(blend, multipliers)
        for batch in np.array_split(draws, max(len(draws) // 20, 1))
        for blend in np.tensordot(batch, pool, 1)
    ]
    weights, best = draws[np.argmax(scores)], max(scores)
    blend = np.tensordot(weights, pool, 1)
    for step in (0.2, 0.1, 0.05, 0.025):
        for member in range(len(pool)):
            for direction in (1, -1):
                while (change := np.float32(max(direction * step, -weights[member]))) != 0:
                    trial = blend + change * pool[member]
                    score = balanced_accuracy(trial, multipliers)
                    if score <= best:
                        break
                    blend, best = trial, score
                    weights[member] += change
    return weights / weights.sum(), blend


def search_multipliers(blend, multipliers):
    for reach in (0.5, 0.1):
        for label in range(3):
            trials = [multipliers * np.exp(change * (np.arange(3) == label)) for change in np.linspace(-reach, reach, 21)]
            multipliers = max(trials, key=lambda trial: balanced_accuracy(blend, trial))
    return multipliers


start = time.process_time()
if request["tuned"]:
    order = np.argsort(truth, kind="stable")
    members, balanced_accuracy = np.stack([sort_by_class(values, order) for values in loaded]), score_sorted
else:
    members, balanced_accuracy = np.stack(loaded), score_plainly
inverse_prior = len(truth) / (3 * counts)
kept = prune(inverse_prior)
weights, blend = search_weights(members[kept], inverse_prior)
multipliers = search_multipliers(blend, inverse_prior)
seconds = time.process_time() - start
answer = {"kept": kept, "weights": weights.tolist(), "multipliers": multipliers.tolist()}
print(json.dumps({**answer, "seconds": seconds, "version": np.__version__}))
