"""FastAPI serving LightGBM, as a careful engineer would: a typed request, no thread pool, no pandas and no access log."""

import json
import socket
import sys
import time

import fastapi
import lightgbm
import numpy as np
import pydantic
import uvicorn

request = json.loads(sys.argv[1])
with open(request["train"]) as file:
    *names, _ = file.readline().strip().split(",")
table = np.loadtxt(request["train"], delimiter=",", skiprows=1)
params = {"objective": "binary", "learning_rate": 0.01, "num_leaves": request["leaves"], "num_threads": 1, "verbose": -1}
booster = lightgbm.train(params, lightgbm.Dataset(table[:, :-1], table[:, -1]), request["trees"])

Row = pydantic.create_model("Row", **{name: (float, ...) for name in names})
Rows = pydantic.create_model("Rows", rows=(list[Row], ...))
app = fastapi.FastAPI()


@app.post("/predict")
async def predict(body: Rows):
    matrix = np.array([list(row.__dict__.values()) for row in body.rows])
    chances = booster.predict(matrix, num_threads=1).tolist()
    predictions = [{"label": str(int(p > 0.5)), "probabilities": {"0": 1 - p, "1": p}} for p in chances]
    return fastapi.responses.JSONResponse({"predictions": predictions})


@app.get("/metrics")
async def metrics():
    return fastapi.responses.PlainTextResponse(f"process_cpu_seconds_total {time.process_time()}\n")


listener = socket.create_server(("127.0.0.1", 0), backlog=128)
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
leaves = sum(tree["num_leaves"] for tree in booster.dump_model()["tree_info"])
versions = f"FastAPI {fastapi.__version__}, LightGBM {lightgbm.__version__}"
print(json.dumps({"url": f"http://127.0.0.1:{listener.getsockname()[1]}", "leaves": leaves, "versions": versions}), flush=True)
config = uvicorn.Config(app, loop="uvloop", http="httptools", access_log=False, log_level="warning", timeout_keep_alive=600)
uvicorn.Server(config).run([listener])
