"""Simulated expression data with known clusters."""
