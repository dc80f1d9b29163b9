"""Time the case index beside bare FAISS, on synthetic clustered vectors of 384 dimensions.

python benchmarks/retrieval.py
"""

import timeit

import faiss
import numpy as np

from gauc.data.cases import Array
from gauc.select.index import CaseIndex

QUERIES, NEAREST = 2_000, 10


def clustered(count: int, clusters: int) -> Array:
    "Unit vectors around centres of very unequal weight, with as much noise as signal."
    random = np.random.default_rng(0)
    member = random.choice(clusters, count, p=random.dirichlet(np.ones(clusters)))
    vectors = random.standard_normal((clusters, 384), "f4")[member]
    vectors += random.standard_normal((count, 384), "f4")
    faiss.normalize_L2(vectors)
    return vectors


def compare(size: int, repeats: int, queries_in_pool: bool) -> None:
    vectors = clustered(size + QUERIES, size // 500)
    if queries_in_pool:  # groups of three near copies, which a query must not retrieve
        vectors = vectors[np.arange(len(vectors)) // 3 * 3] + 0.1 * vectors
    keys = [(np.arange(len(vectors)) // step).astype(str).astype(object) for step in (1, 3)]
    rows = np.arange(QUERIES) * 3 if queries_in_pool else np.arange(size, size + QUERIES)
    pool, queries, own = vectors[:size], vectors[rows], [key[rows] for key in keys]

    start = timeit.default_timer()
    index = CaseIndex(pool, [key[:size] for key in keys])
    built, bare = timeit.default_timer() - start, faiss.IndexFlatIP(384)
    bare.add(pool)
    searches = lambda: index.search(queries, NEAREST, own), lambda: bare.search(queries, NEAREST)
    times = [[timeit.timeit(search, number=1) for search in searches] for _ in range(repeats)]
    ours, exact = np.median(times, axis=0)
    print(f"{size:,}: built in {built:.1f} s; search {ours:.3f} s, bare exact FAISS {exact:.3f} s")
    if not queries_in_pool:
        found, truth = (search()[1] for search in searches)
        recall = (found[:, :, None] == truth[:, None]).any(axis=1).mean()
        print(f"recall@10 {recall:.3f}; the index's own estimate {index.recall:.3f}")


if __name__ == "__main__":
    compare(16_756, repeats=15, queries_in_pool=True)
    compare(1_000_000, repeats=2, queries_in_pool=False)
