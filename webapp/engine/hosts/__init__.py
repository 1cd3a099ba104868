"""What runs the engine on a device, and the list of games."""
