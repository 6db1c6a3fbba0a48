"""The set as triangles, for whatever draws or exports it."""
