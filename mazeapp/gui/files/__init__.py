"""The document and the disk: opening, saving, watching, recovering and exporting."""
