"""The error that the command line shows as one plain message."""


class InputError(Exception):
    """A wrong call or an unusable file. The text names the cause and the fix."""


class MachineError(InputError):
    """The machine cannot grade fairly, so the run stops. It is never a student's fault."""
