"""The designer's reports: balance, sweeps and tuning."""
