"""An offline voice assistant runtime. docs/architecture.md is the map."""

import os

# These libraries read their switches once, on import, and send telemetry unless told not to.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# Our arrays are small: a BLAS thread pool would only cost memory and spin beside the decoder.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
