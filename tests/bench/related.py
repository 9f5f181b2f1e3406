"""Aggregates a child table with Featuretools, for `pnpm bench related`."""

import json
import resource
import sys
import time
import warnings

import featuretools as ft
import pandas as pd
from featuretools import primitives

warnings.simplefilter("ignore")


def load(folder: str) -> tuple[ft.EntitySet, pd.DataFrame]:
    """Types are stated, which spares Featuretools its inference."""
    customers = pd.read_csv(f"{folder}/customers.csv", parse_dates=["as_of"])
    orders = pd.read_csv(f"{folder}/orders.csv", parse_dates=["placed"], dtype={"kind": "category"})
    types = dict(order="Integer", customer="Integer", placed="Datetime", amount="Double", items="Integer", kind="Categorical")
    tables = ft.EntitySet("shop")
    tables.add_dataframe(customers[["customer"]].copy(), "customers", index="customer", logical_types={"customer": "Integer"})
    tables.add_dataframe(orders.assign(order=orders.index), "orders", index="order", time_index="placed", logical_types=types)
    tables.add_relationship("customers", "customer", "orders", "customer")
    return tables, customers[["customer", "as_of"]].rename(columns={"as_of": "time"})


def define(tables: ft.EntitySet, kinds: list[str], window: str | None) -> dict[str, ft.FeatureBase]:
    """Those of foldfarm's features that Featuretools has a primitive for, under foldfarm's names."""

    def column(name: str) -> ft.FeatureBase:
        return ft.Feature(tables["orders"].ww[name])

    def aggregate(name: str, primitive: object, where: ft.FeatureBase | None = None) -> ft.FeatureBase:
        return ft.Feature(column(name), parent_dataframe_name="customers", primitive=primitive, where=where)

    numbers = ["amount", "items"]
    suffix = f", {window}" if window else ""
    features = {f"count({window})" if window else "count": aggregate("order", primitives.Count)}
    for name in numbers:
        features[f"sum({name}{suffix})"] = aggregate(name, primitives.Sum)
        features[f"mean({name}{suffix})"] = aggregate(name, primitives.Mean)
    if window:
        return features
    for name in numbers:
        for label, primitive in dict(min=primitives.Min, max=primitives.Max, deviation=primitives.Std).items():
            features[f"{label}({name})"] = aggregate(name, primitive)
    features["sinceLast"] = aggregate("placed", primitives.TimeSinceLast(unit="days"))
    features["sinceFirst"] = aggregate("placed", primitives.TimeSinceFirst(unit="days"))
    features["distinct(kind)"] = aggregate("kind", primitives.NumUnique)
    features["commonest(kind)"] = aggregate("kind", primitives.Mode)
    for kind in kinds:
        where = column("kind") == kind
        features[f"count(kind = {kind})"] = aggregate("order", primitives.Count, where)
        features[f"sinceLast(kind = {kind})"] = aggregate("placed", primitives.TimeSinceLast(unit="days"), where)
        for name in numbers:
            features[f"sum({name}, kind = {kind})"] = aggregate(name, primitives.Sum, where)
    return features


def main() -> None:
    request = json.load(sys.stdin)
    start = time.process_time()
    tables, moments = load(request["folder"])
    means, count = {}, 0
    for days in [None, *request["windows"]]:
        features = define(tables, request["kinds"], days and f"last {days} days")
        matrix = ft.calculate_feature_matrix(
            list(features.values()), tables, moments.copy(), training_window=days and f"{days} days", include_cutoff_time=False
        )
        count += len(features)
        for name, feature in features.items():
            if not name.startswith("commonest"):
                means[name] = float(matrix[feature.get_name()].mean())
    seconds = time.process_time() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps(dict(version=ft.__version__, seconds=seconds, megabytes=megabytes, columns=count, means=means)))


main()
