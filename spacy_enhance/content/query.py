import numpy as np


def steering(query, story, table):
    return np.ones(len(table.spread))
