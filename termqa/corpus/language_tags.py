"""Language codes and names, however they are spelled, as BCP 47 tags."""

import re
from collections.abc import Sequence
from functools import lru_cache

import langcodes

ENGLISH = "en"

# Country codes and Windows abbreviations that people write for a language.
_ALIASES = {
    "jp": "ja", "kr": "ko", "cn": "zh-CN", "cz": "cs", "dk": "da", "ua": "uk", "gr": "el",
    "enu": "en-US", "chs": "zh-Hans", "cht": "zh-Hant", "ptb": "pt-BR", "zh-chs": "zh-Hans",
    "zh-cht": "zh-Hant", "en-uk": "en-GB",
}  # fmt: skip
_MODIFIERS = {
    "latin": ("latn", ""), "latn": ("latn", ""), "cyrillic": ("cyrl", ""), "devanagari": ("deva", ""),
    "ijekavian": ("", "ijekavsk"), "ijekavianlatin": ("latn", "ijekavsk"), "valencia": ("", "valencia"),
    "euro": ("", ""),
}  # fmt: skip
_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")
_CODE_AT_END = re.compile(r"(?:^|[._-])([a-z]{2}(?:[_-](?:[A-Z]{2}|[A-Z][a-z]{3}))?(?:@[a-z]+)?)$")
_POSIX_ENCODING = re.compile(r"\.(utf|iso|euc|cp|koi|big5|gb|sjis|shift|tis|windows)[\w-]*")
_NAME_WITH_VARIANT = re.compile(r"(.+?)\s*(?:[(（](.+)[)）]|(?:,| -) (.+))")
_SCRIPTS = {"simplified": "Hans", "traditional": "Hant", "latin": "Latn", "cyrillic": "Cyrl"}


@lru_cache(maxsize=1024)
def tag_of_code(code: str) -> str | None:
    """The tag for a code such as "EN_us", "ger" or "de_DE.UTF-8"."""
    code = _POSIX_ENCODING.sub("", code.strip().lower().replace("_", "-"))
    code = _without_modifier(_ALIASES.get(code, code).lower())
    if not _CODE.fullmatch(code) or not langcodes.tag_is_valid(code.partition("-")[0]):
        return None
    try:
        tag = langcodes.standardize_tag(code)
    except ValueError:
        # Older tools number their variants, as in "DE-01".
        tag = langcodes.standardize_tag(code.partition("-")[0])
    return None if primary(tag) == "und" else tag


def _without_modifier(code: str) -> str:
    """A POSIX modifier names a script or a variant, as in sr_RS@latin. Any other becomes a private subtag."""
    locale, _, modifier = code.replace("-x-", "@").partition("@")
    if modifier not in _MODIFIERS:
        return f"{locale}-x-{modifier}" if modifier else locale
    language, *subtags = locale.split("-")
    region = next((subtag for subtag in subtags if len(subtag) == 2), "")
    script, variant = _MODIFIERS[modifier]
    return "-".join(filter(None, [language, script, region, variant]))


@lru_cache(maxsize=1024)
def tag_of_name(name: str) -> str | None:
    """The tag for a name in any language, such as "Deutsch", "日本語" or "Portuguese (Brazil)"."""
    variant = None
    if parts := _NAME_WITH_VARIANT.fullmatch(name):
        name, variant = parts[1], parts[2] or parts[3]
    tag = _find("language", name)
    if tag is None or variant is None:
        return tag
    if (code := tag_of_code(variant)) and primary(code) == primary(tag) and "-" in code:
        return code
    subtag = _SCRIPTS.get(variant.lower()) or _find("territory", variant) or variant
    regional = tag_of_code(f"{primary(tag)}-{subtag}")
    return regional if regional and langcodes.tag_is_valid(regional) else tag


def _find(kind: str, name: str) -> str | None:
    def look_up(text: str) -> str | None:
        try:
            found = langcodes.Language.find_name(kind, text)
        except (LookupError, ValueError):
            return None
        return found.territory if kind == "territory" else found.to_tag()

    # The library accepts any text that begins with a name, so "English notes" would be English.
    found = look_up(name)
    shorter = name.rpartition(" ")[0]
    return None if shorter and look_up(shorter) == found else found


def tag_of(language: str) -> str | None:
    """The tag for a text that is known to mean a language."""
    language = language.strip()
    return (tag_of_code(language) or tag_of_name(language)) if language else None


def common_tag_of_code(word: str) -> str | None:
    """The tag for a word that may be no code at all. Almost any three letters are some rare language."""
    tag = tag_of_code(word)
    return tag if tag and is_common(tag) and langcodes.tag_is_valid(tag) else None


def tag_in_path(folders: Sequence[str], stem: str) -> str | None:
    """The language in a name such as de.po, app_pt_BR.ts or ja/LC_MESSAGES/app.mo."""
    if len(folders) > 1 and folders[-1] == "LC_MESSAGES":
        return common_tag_of_code(folders[-2])
    code = _CODE_AT_END.search(stem)
    return common_tag_of_code(code[1]) if code else None


def is_common(tag: str) -> bool:
    return len(primary(tag)) == 2 or primary(tag) in {"fil", "yue"}


def primary(tag: str) -> str:
    """The language alone. Norwegian without more is Bokmål."""
    language = tag.partition("-")[0]
    return "nb" if language == "no" else language


def script(tag: str) -> str:
    """The script that the tag names, else the language's usual one."""
    return langcodes.Language.get(tag).maximize().script or ""


@lru_cache(maxsize=1024)
def variant(tag: str) -> str:
    """Equal for tags that mean one variant, such as ja and ja-JP, or zh-CN and zh-Hans."""
    # Plain "pt" is Portugal in gettext and Brazil in Unicode's data, so it is taken for neither.
    plain = "-".join([primary(tag), *tag.split("-")[1:]])
    return tag if tag == "pt" else langcodes.Language.get(plain).maximize().to_tag()


def matching(wanted: str, tags: list[str]) -> list[str]:
    """The tags that can be meant: any variant for a plain language, else this variant, else the plain one."""
    if "-" not in wanted:
        return [tag for tag in tags if primary(tag) == primary(wanted)]
    same = [tag for tag in tags if variant(tag) == variant(wanted)]
    return same or [tag for tag in tags if "-" not in tag and primary(tag) == primary(wanted)]
