"""Each kind of choice, as the `Decision` that is put to a person."""
