"""What runs in the browser beside the firmware. MicroPython has little of the usual library."""
