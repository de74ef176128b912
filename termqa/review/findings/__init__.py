"""The kinds of finding. A new one is a module here and a line below."""

from termqa.review.findings.across_products import ACROSS_PRODUCTS
from termqa.review.findings.glossary_violation import GLOSSARY
from termqa.review.findings.kind import Kind
from termqa.review.findings.not_preferred import NOT_PREFERRED
from termqa.review.findings.same_source import SAME_SOURCE
from termqa.review.findings.same_target import SAME_TARGET
from termqa.review.findings.shared_translation import SHARED_TRANSLATION
from termqa.review.findings.within_product import WITHIN_PRODUCT

__all__ = ["GLOSSARY", "KINDS", "Kind"]

KINDS: dict[str, Kind] = {
    kind.id: kind
    for kind in (
        WITHIN_PRODUCT,
        ACROSS_PRODUCTS,
        NOT_PREFERRED,
        GLOSSARY,
        SAME_SOURCE,
        SHARED_TRANSLATION,
        SAME_TARGET,
    )
}
