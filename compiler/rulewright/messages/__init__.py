"""Places, messages, and their terminal, JSON, SARIF and GitHub forms."""

from rulewright.messages.diagnostic import Diagnostic, Fault, Label, fault, has_errors, in_order
from rulewright.messages.phrases import Phrase, say
from rulewright.messages.places import Place, Source

__all__ = [
    "Diagnostic",
    "Fault",
    "Label",
    "Phrase",
    "Place",
    "Source",
    "fault",
    "has_errors",
    "in_order",
    "say",
]
