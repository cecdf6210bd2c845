"""Devices, files, resampling, mixing and echo cancellation."""
