import pytest

TAG = "ko"


@pytest.mark.parametrize(
    "forms",
    [
        "파일 이름 | 파일이름 | 파일 이름을 | 파일 이름에서",
        "사용자 계정 | 사용자 계정들 | 사용자 계정으로",
        "서버 URL | 서버 URL을",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("홈 디렉터리 | 홈 디렉토리", "spelling"),
        ("파일의 이름 | 파일 이름", "construction"),
        ("파일 이름 | 파일명", "wording"),
        ("사용자 | 사용", "wording"),
        ("암호 | 비밀번호", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("파일이름을 URL에서 선택", "파일 이름 (을) URL (에서) 선택"),
        ("경로 그리기를 취소", "경로 그리기 (를) 취소"),
        ("'%s'의 사용자들", "' <%s> ' (의) 사용자 (들)"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_odd_input(check):
    check.odd_input()
