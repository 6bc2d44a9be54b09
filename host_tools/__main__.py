"""`python -m host_tools` is the `pyramid` command."""

from host_tools.cli.main import main

main()
