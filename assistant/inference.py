"""The one way an ONNX model is opened."""

import ctypes
from pathlib import Path
from typing import Any


def open_session(
    model: Path | bytes,
    *,
    threads: int = 1,
    arena: bool = False,
    memory_pattern: bool = True,
    optimise: bool = True,
    full_range: bool = False,
    save_as: Path | None = None,
) -> Any:
    """An onnxruntime session on the CPU, which logs nothing and whose threads sleep when idle.

    An `arena` keeps all the memory that it ever took, so it suits only inputs of bounded size. `save_as`
    writes the optimised model there, with its weights in a file beside it; open that without `optimise`.
    `full_range` is for signed weights of all eight bits, whose products overflow on older x86 processors.
    """
    import onnxruntime  # Imported late, because commands that run no model must start quickly.

    levels = onnxruntime.GraphOptimizationLevel
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena, options.enable_mem_pattern = arena, memory_pattern
    options.add_session_config_entry("session.x64quantprecision", str(int(full_range)))
    if not optimise:
        options.graph_optimization_level = levels.ORT_DISABLE_ALL
    if save_as:
        # Higher levels would tie the files to this processor.
        options.graph_optimization_level = levels.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(save_as)
        options.add_session_config_entry(
            "session.optimized_model_external_initializers_file_name", f"{save_as.name}.weights"
        )
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    # Reading a model leaves holes in the heap of about half its size.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    return session


def releasing_arena() -> Any:
    """Options for a run after which the session's arena gives its memory back."""
    import onnxruntime

    options = onnxruntime.RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    return options
