"""Serves one Python module as a learner, speaking the protocol of engines/sidecar/protocol.ts.

The module is named on the command line by the worker, never by a request. It defines either `classifier` and
`regressor`, which make scikit-learn-style estimators, or its own `fit(request)` and `load(model)`.
"""

import ctypes
import importlib.util
import os
import signal
import struct
import sys
import threading
import traceback
from pathlib import Path

import cbor2
import numpy as np

REPLY_FD, LIFELINE_FD = 3, 4
PR_SET_PDEATHSIG = 1
# The tags of typed arrays, from RFC 8746.
BYTES_TAG, FLOAT64_TAG = 64, 86
ARRAY_TYPES = {70: "<u4", 78: "<i4", 85: "<f4", FLOAT64_TAG: "<f8"}


class InputError(Exception):
    """The user can fix this, and trying again cannot."""


def spread_over_classes(shares, seen, classes):
    """One column for each of the task's classes, from one for each class that was seen in training."""
    result = np.zeros((len(shares), classes))
    result[:, np.asarray(seen, dtype=float).astype(int)] = shares
    return result


def die_with_parent():
    def watch():
        os.read(LIFELINE_FD, 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    # The thread cannot run while native code holds the interpreter's lock; the kernel's signal can.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    for descriptor in (REPLY_FD, LIFELINE_FD):
        os.set_inheritable(descriptor, False)


def import_file(name, path):
    spec = importlib.util.spec_from_file_location(name, path)
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def open_learner(path):
    sys.modules["foldfarm_bridge"] = sys.modules[__name__]
    # Last, so that a plug-in named after a package does not hide it.
    sys.path.append(str(path.parent))
    module = import_file("foldfarm_plugin", path)
    if hasattr(module, "fit") and hasattr(module, "load"):
        return module
    return import_file("foldfarm_estimators", Path(__file__).with_name("estimators.py")).Estimators(module, path.stem)


def as_hook(convert):
    """cbor2 5 calls a hook with (decoder, value), and cbor2 6 with (value, immutable)."""
    return lambda first, second: convert(first if isinstance(second, bool) else second)


@as_hook
def decode_array(tagged):
    if tagged.tag == BYTES_TAG:
        return tagged.value
    return np.frombuffer(tagged.value, ARRAY_TYPES[tagged.tag]).copy()


def perform(call, learner, models):
    if call["action"] == "fit":
        return learner.fit(call["request"])
    if call["action"] == "predict":
        values = np.asarray(models[call["id"]](call["rows"]), dtype="<f8")
        return cbor2.CBORTag(FLOAT64_TAG, values.tobytes())
    if call["action"] == "load":
        models[call["id"]] = learner.load(call["model"])
    else:
        del models[call["id"]]
    return None


@as_hook
def without_undefined(mapping):
    return {key: value for key, value in mapping.items() if value is not cbor2.undefined}


def answer(body, learner, models):
    try:
        call = cbor2.loads(body, tag_hook=decode_array, object_hook=without_undefined)
        return {"value": perform(call, learner, models)}
    except InputError as error:
        return {"error": str(error), "isInputError": True}
    except Exception:
        return {"error": traceback.format_exc(limit=-3).strip(), "isInputError": False}


def main():
    die_with_parent()
    learner, models = open_learner(Path(sys.argv[1])), {}
    calls, replies = sys.stdin.buffer, os.fdopen(REPLY_FD, "wb")
    while header := calls.read(4):
        reply = cbor2.dumps(answer(calls.read(*struct.unpack("<I", header)), learner, models))
        replies.write(struct.pack("<I", len(reply)))
        replies.write(reply)
        replies.flush()


main()
