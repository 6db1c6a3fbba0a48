"""Pictures and films of a take, drawn on the CPU."""
