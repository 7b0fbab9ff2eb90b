"""The editor. Data goes one way: tool, edit, undo stack, document, worker, answer, overlay."""
