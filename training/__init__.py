"""Adapts Moonshine tiny's encoder to rooms, by distillation from the original. See docs/training.md."""

import os

# onnxruntime reads this when it is imported, and otherwise sends telemetry.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
