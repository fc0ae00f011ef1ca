# Print nothing here: new output costs a second and a write to the drive.
from exacto.system.usb import close_in_kiosk

close_in_kiosk()
