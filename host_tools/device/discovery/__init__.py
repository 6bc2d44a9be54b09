"""Finds boards from what the system lists. It opens no serial port."""
