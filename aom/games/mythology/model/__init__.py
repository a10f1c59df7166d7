"""The model of the data: what a mod can say, as frozen classes."""
