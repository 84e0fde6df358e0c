"""A spreadsheet's cells: what a heading means, and a range that has been turned into a date."""

import re
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from rulewright.messages import Place, fault, say
from rulewright.syntax.spelling import canonical, column_letters

Role: TypeAlias = Literal["id", "label", "text", "flavour", "roll", "value"]


class Cell(NamedTuple):
    text: str
    place: Place
    row: int
    column: int
    """Both count from 1, as the spreadsheet shows them."""
    is_date: bool = False
    under: str = ""
    """The text of the merged cell that covers it. One from straight above is its `text` too."""

    @property
    def address(self) -> str:
        return f"{column_letters(self.column).upper()}{self.row}"


_HEADINGS: dict[Role, str] = {
    "id": "id key identifier 标识 标识符 標識 编号 編號 代号 아이디 식별자",
    "label": "label name title 名称 名稱 名字 标签 標籤 标题 이름 명칭 라벨 제목",
    "text": "text description 文本 文字 描述 说明 說明 内容 內容 설명 내용 텍스트 본문",
    "flavour": "flavour flavor flavour_text flavor_text 风味 風味 风味文字 플레이버",
    "roll": "roll rolls range dice die 点数 點數 骰值 骰点 骰子 掷骰 擲骰 出目 范围 範圍"
    " 굴림 주사위 눈 눈금 범위",
    "value": "value 值 数值 數值 값 result results outcome 结果 結果 결과",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_DIE = re.compile(r"(?<![a-z0-9])\d*[dд](?:\d+|%|f)(?![a-z0-9])")

_MONTH_NAMES = (  # in English, French, German and Russian
    "january janvier januar jänner январь",
    "february février februar февраль",
    "march mars märz mrz март",
    "april avril апрель",
    "may mai май мая",
    "june juin juni июнь",
    "july juillet juli июль",
    "august août август",
    "september septembre сентябрь",
    "october octobre oktober октябрь",
    "november novembre ноябрь",
    "december décembre dezember декабрь",
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, 5, None)
}
_MONTH = r"(?P<month>[^\W\d_]{3,9})\.?"
_DATES = tuple(
    map(
        re.compile,
        (
            rf"(?P<day>\d\d?)[-./ ]+{_MONTH}(?:[-./ ,]+\d+)?",
            rf"{_MONTH}[-./ ]+(?P<day>\d+)(?:[-./ ,]+\d+)?",
            r"(?:\d+ *[年년] *)?(?P<month>\d\d?) *[月월] *(?P<day>\d\d?) *[日일号]?",
            r"\d{4}[-/.] ?(?P<month>\d\d?)[-/.] ?(?P<day>\d\d?)\.?(?:[ t]\d\d?:[\d:]+)?",
            r"(?P<month>\d\d?)[-/.](?P<day>\d\d?)[-/.](?:19|20)\d\d(?: \d\d?:[\d:]+)?",
        ),
    )
)
SCIENTIFIC = re.compile(r"[-+]?\d+(?:\.(\d+))?[Ee]([-+]?\d\d?)", re.ASCII)
# `#REF!` and its like, in any language. LibreOffice has `Err:502`.
_ERROR = re.compile(r"#(?:N/[AD]|NV|Н/Д|[¡¿]?[A-ZА-ЯÉÚÜ/0_]+[!?])|(?:Err|Fehler) ?:5\d\d")


def heading(text: str) -> str:
    """One spelling for `Hit Points`, `hit_points` and `ＨＩＴ－ＰＯＩＮＴＳ:`."""
    return "_".join(re.split(r"[\s_-]+", canonical(text).casefold().strip(" :*")))


def role(text: str) -> Role | None:
    words = heading(text)
    if words in _ROLES:
        return _ROLES[words]
    beside_die = _DIE.sub("", words)
    is_die = beside_die != words and _ROLES.get(beside_die.strip("_()[]:;") or "roll") == "roll"
    return "roll" if is_die else None


def without_exponent(text: str) -> str:
    """`1.20E+03` is `1200`. `1.23457E+11` stays, since a spreadsheet has cut its digits off."""
    found = SCIENTIFIC.fullmatch(text)
    if not found or 4 <= len(found[1] or "") < int(found[2]):
        return text
    return f"{Decimal(text).normalize():f}"


def range_behind(cell: Cell) -> str | None:
    """If a cell holds a date, the range that was probably typed there."""
    text = canonical(cell.text).casefold() if len(cell.text) < 30 else ""
    for date in filter(None, (form.fullmatch(text) for form in _DATES)):
        if month := int(date["month"]) if date["month"].isdigit() else _MONTHS.get(date["month"]):
            return "~".join(map(str, sorted((month, int(date["day"][:4])))))
    return "1~3" if cell.is_date else None


def refuse_date(cell: Cell) -> None:
    if meant := range_behind(cell):
        title = say("date-cell.range", cell=cell.address, text=cell.text)
        raise fault(title, cell.place, say("date-cell.retype", range=meant))


def refuse_error(cell: Cell) -> None:
    """A failed formula would otherwise be printed on a card."""
    if _ERROR.fullmatch(cell.text):
        raise fault(say("bad-data.uncalculated", cell=cell.address), cell.place)
