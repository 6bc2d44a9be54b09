# Pyramid Solitaire. The game is in lib/pyramid; `pyramid flash` installs it.
from pyramid.hardware.main import main

main()
