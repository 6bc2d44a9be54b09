"""A module for each device command. They reach the user only through a `Dialog`."""
