"""Killer: cages with sums. Its proof, its deductions and its generator."""
