"""What the device commands do. They reach the user only through a `Talk`."""
