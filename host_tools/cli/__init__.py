"""The command line. Each module imports its heavy dependencies only when its command runs."""
