from exacto.system.recovery import leave_safe_mode

leave_safe_mode()
