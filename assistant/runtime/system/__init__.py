"""The process's dealings with its machine: systemd, the heap, and the checks of `assistant doctor`.

The modules stand alone. Start at `sd_notify.py` for life as a service, or at `diagnostics.py` for the checks.
"""
