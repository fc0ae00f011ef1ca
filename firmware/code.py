from exacto.start import main

main()
