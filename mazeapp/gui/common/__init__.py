"""What the features are built from: commands, widgets, dialogs and the worker."""
