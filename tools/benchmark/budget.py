"""The limits on size. They do not depend on the machine, so the tests hold them too."""

WIRE_LIMIT_MB = 5.6
FILE_LIMIT_MB = 7.5
