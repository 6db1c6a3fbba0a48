"""Who the agents look like: the built-in figures, and users' own, ready to be posed."""
