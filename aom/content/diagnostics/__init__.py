"""What is wrong with a file, where, and what may have been meant."""
