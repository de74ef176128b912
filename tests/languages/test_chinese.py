import pytest

TAG = "zh"


@pytest.mark.parametrize(
    "forms",
    [
        "网络连接 | 网络 连接 | 网络·连接",
        "IP 位址 | ip位址",
        "“草稿”文件夹 | 草稿文件夹",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("Wi-Fi 网络 | WiFi 网络", "spelling"),
        ("网络设置 | 網絡設置", "spelling"),
        ("文件的名称 | 文件名称", "construction"),
        ("檔案的大小 | 檔案大小", "construction"),
        ("网络连接 | 网络链接", "wording"),
        ("文件夹 | 目录", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("网络连接的状态", "网络 连接 (的) 状态"),
        ("文件名和目的地", "文件 名 (和) 目的 地"),
        ("網路連線的狀態與IP位址", "網路 連線 (的) 狀態 (與) IP 位址"),
        ("無法驗證伺服器的憑證", "無法 驗證 伺服 器 (的) 憑證"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_odd_input(check):
    check.odd_input()
