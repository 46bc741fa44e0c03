"""Clusters of samples: few objects, with many features that are mostly noise."""
