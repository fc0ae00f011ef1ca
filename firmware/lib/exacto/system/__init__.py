"""What runs beside the screens: buttons, sound, time, power and recovery."""
