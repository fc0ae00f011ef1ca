from exacto.recovery import leave_safe_mode

leave_safe_mode()
