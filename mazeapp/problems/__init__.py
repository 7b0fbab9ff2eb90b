"""Problems as data: reading a problem file, and the catalogue of those that are built in."""
