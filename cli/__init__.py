"""The `aom` command. It sees views and events, and sends moves."""
