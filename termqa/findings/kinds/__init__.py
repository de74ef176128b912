"""The kinds of finding. A new one is a module here and a line below."""

from termqa.findings.kind import FindingKind
from termqa.findings.kinds.across_products import ACROSS_PRODUCTS
from termqa.findings.kinds.glossary_violation import GLOSSARY
from termqa.findings.kinds.not_preferred import NOT_PREFERRED
from termqa.findings.kinds.quoted_label import QUOTED_LABEL
from termqa.findings.kinds.same_source import SAME_SOURCE
from termqa.findings.kinds.same_target import SAME_TARGET
from termqa.findings.kinds.shared_translation import SHARED_TRANSLATION
from termqa.findings.kinds.within_product import WITHIN_PRODUCT

__all__ = ["GLOSSARY", "KINDS", "OF_TERMS", "OF_TRANSLATIONS"]

KINDS: dict[str, FindingKind] = {
    kind.id: kind
    for kind in (
        WITHIN_PRODUCT,
        ACROSS_PRODUCTS,
        NOT_PREFERRED,
        GLOSSARY,
        SAME_SOURCE,
        SHARED_TRANSLATION,
        SAME_TARGET,
        QUOTED_LABEL,
    )
}


OF_TERMS = [kind.id for kind in KINDS.values() if kind.of_terms]
OF_TRANSLATIONS = [kind.id for kind in KINDS.values() if kind.of_translations]
