"""The actions that cards give, a module each. Attack leads into `battle`."""
