"""Line mode: any game, a line at a time, for pipes, screen readers and small terminals."""
