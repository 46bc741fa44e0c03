"""Clusters of genes, which are compared by the shape of their profiles."""
