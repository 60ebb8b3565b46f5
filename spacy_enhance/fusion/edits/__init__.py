"""The default method's search space: cuts and grafts, each approved as keeping the meaning."""
