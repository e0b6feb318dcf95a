"""Rows of a pool that are copies of one another, exactly or up to added noise."""

import re

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from sklearn.neighbors import NearestNeighbors

from nbaudit.analysis.arrays import row_hashes, spread_out, variety
from nbaudit.analysis.case import Case
from nbaudit.analysis.models.pool import Pool

MAX_CHANCE = 0.002
MAX_NEIGHBOUR_ROWS = 6000
_STACKS = re.compile(r"vstack|concat|tile\(|repeat\(|np\.r_")
_ADDS_NOISE = re.compile(r"[+*]=?[^\n]*(normal|randn|uniform|random)\(|jitter|augment")


def exact_copies(pool: Pool) -> np.ndarray | None:
    """A number for each row, shared by its copies. None if chance could make rows equal."""
    features = pool.features.iloc[:, :40]
    keys = row_hashes(features)
    if keys.take(pool.distinct).is_unique:
        return None
    sample = features.take(pool.distinct[spread_out(len(pool.distinct), 3000)])
    if sum(variety(column, 300) >= 20 for _, column in sample.items()) < 2:
        return None
    shuffled = {
        number: np.random.default_rng(number).permutation(column.to_numpy())
        for number, (_, column) in enumerate(sample.items())
    }
    if row_hashes(pd.DataFrame(shuffled)).duplicated().mean() > MAX_CHANCE:
        return None
    # Rows that differ in a column which the model never saw are different rows.
    others = row_hashes(pool.context.iloc[:, :60].assign(outcome=pool.outcome))
    return np.asarray(pd.factorize(keys.to_numpy() + others.to_numpy())[0])


def noisy_copies(case: Case, pool: Pool) -> np.ndarray | None:
    """The same for rows that the notebook stacked with jittered versions of themselves."""
    rows = pool.distinct
    if not (_STACKS.search(case.code) and _ADDS_NOISE.search(case.code)):
        return None
    # Repeated measurements of a known unit are group-leak's concern.
    if not 50 <= len(rows) <= MAX_NEIGHBOUR_ROWS or pool.units(case.options):
        return None
    values = pool.features.take(rows).select_dtypes("number").dropna(axis="columns")
    values = values.loc[:, values.nunique() >= 20].to_numpy(dtype=float)
    if values.shape[1] < 3:
        return None
    spread = values.std(axis=0)
    # Noise of one size is small beside the columns' raw spread; noise in proportion, when scaled.
    for scaled in (values / spread, values):
        strengths = np.linalg.eigvalsh(np.cov(scaled.T))
        dimensions = strengths.sum() ** 2 / (strengths**2).sum()
        distances, neighbours = NearestNeighbors(n_neighbors=12).fit(scaled).kneighbors()
        # By chance, about one row in a hundred has a neighbour this much nearer than its twelfth.
        near = distances < min(0.3, 0.001 ** (1 / dimensions)) * distances[:, -1:]
        near &= pool.outcome[rows][neighbours] == pool.outcome[rows][:, None]
        if near.any(axis=1).mean() > 0.2:
            ends = (np.nonzero(near)[0], neighbours[near])
            graph = sparse.coo_matrix((np.ones(near.sum()), ends), shape=(len(rows),) * 2)
            families = connected_components(graph, directed=False)[1]
            return np.asarray(families[pool.positions_in(pool.ids[rows])])
    return None
