"""What every feature stands on: the stack and registry of screens, input, jobs and timers, the device."""
