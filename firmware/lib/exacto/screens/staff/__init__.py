"""Settings and the owner's tools, behind the PIN if there is one."""
