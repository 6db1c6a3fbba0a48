"""Running work on Dask, on this computer or on others. Dask is loaded only when a cluster is opened."""

from crowdwright.cluster.choice import Where

__all__ = ["Where"]
