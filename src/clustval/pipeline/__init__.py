"""What the Snakefile itself needs. Every cluster job parses it, so nothing here is heavy."""
