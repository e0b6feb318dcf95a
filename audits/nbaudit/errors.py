"""The two ways an audit can end without a report."""


class InputError(Exception):
    """What was supplied cannot be audited. The message names the cause and what to send."""


class ServiceFault(Exception):
    """nbaudit or its machine failed. Never the submitter's fault, and worth a retry."""
