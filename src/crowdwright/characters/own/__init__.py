"""Users' own characters, from their files to a `Character`. Begin at `fitting.py`."""
