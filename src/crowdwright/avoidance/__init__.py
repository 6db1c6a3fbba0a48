"""How an agent sees those around it, gives way, chooses a velocity and keeps clear."""
