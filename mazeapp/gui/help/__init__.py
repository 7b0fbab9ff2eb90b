"""The manual, the shortcuts and the report of a crash."""
