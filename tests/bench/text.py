"""Builds TF-IDF features with scikit-learn, for `pnpm bench text`."""

import json
import sys
import time
from pathlib import Path

import sklearn
from sklearn.feature_extraction.text import TfidfVectorizer

OPTIONS = {
    "words": {"ngram_range": (1, 2)},
    "characters": {"analyzer": "char_wb", "ngram_range": (3, 4)},
}


def seconds_for(texts: list[str], options: dict) -> float:
    start = time.process_time()
    TfidfVectorizer(min_df=2, sublinear_tf=True, **options).fit_transform(texts)
    return time.process_time() - start


def main() -> None:
    texts = json.loads(Path(json.load(sys.stdin)["path"]).read_text(encoding="utf-8"))
    seconds = {name: seconds_for(texts, options) for name, options in OPTIONS.items()}
    print(json.dumps({"version": sklearn.__version__, **seconds}))


main()
