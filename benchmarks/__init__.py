"""Speed and memory measurements. The make targets `bench*` run them."""
