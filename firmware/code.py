from pyramid.hardware.main import main

main()
