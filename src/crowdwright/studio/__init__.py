"""The editor's server. Begin at `desk.py`; the page's source is in web/src/studio."""
