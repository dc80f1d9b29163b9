"""Time `mmd_coreset` beside coreax and goodpoints, and measure its memory on a large pool.

pip install coreax goodpoints
python benchmarks/mmd.py
"""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import coreax
import jax.numpy as jnp
import numpy as np
from coreax.solvers import KernelHerding
from goodpoints.compress import compresspp_kt
from scipy.spatial.distance import pdist
from sklearn.metrics.pairwise import rbf_kernel

from gauc import mmd_coreset

SIZE = 128
LARGE = """
import resource, time, numpy, gauc
vectors = numpy.random.default_rng(0).standard_normal((100_000, 768), "f4")
start = time.perf_counter()
gauc.mmd_coreset(vectors, 128)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
print(f"100,000 x 768: {time.perf_counter() - start:.0f} s, {peak:.2f} GB for the whole process")
"""


def main() -> None:
    subprocess.run([sys.executable, "-c", LARGE], check=True)
    random = np.random.default_rng(0)
    pool = random.normal(size=(32, 384))[random.integers(0, 32, 16_384)]
    pool += random.normal(size=pool.shape)
    sigma, single = float(np.median(pdist(pool[:1000]))), pool.astype("f4")
    gamma = 0.5 / sigma**2
    means = np.concatenate([rbf_kernel(rows, pool, gamma).mean(1) for rows in np.split(pool, 16)])

    def herding() -> Any:
        solver = KernelHerding(SIZE, coreax.SquaredExponentialKernel(sigma), block_size=1024)
        return np.asarray(solver.reduce(coreax.Data(jnp.asarray(single)))[0].unweighted_indices)

    contenders: dict[str, Callable[[], Any]] = {
        "gauc": lambda: mmd_coreset(single, SIZE, bandwidth=sigma),
        "coreax herding": herding,
        "goodpoints g=4": lambda: compresspp_kt(
            pool, b"gaussian", np.array([1 / gamma]), 4, seed=0
        ),
    }
    for name, choose in contenders.items():
        times = []
        for _ in range(2):  # the better of two, so that compilation does not count
            start, rows = time.perf_counter(), choose()
            times.append(time.perf_counter() - start)
        mmd = means.mean() + rbf_kernel(pool[rows], gamma=gamma).mean() - 2 * means[rows].mean()
        print(f"{name}: {min(times):.2f} s, MMD2 {mmd:.2e}, {len(set(rows))} rows", flush=True)


if __name__ == "__main__":
    main()
