"""What an engine says for itself, in English, Chinese and Korean (model-translated)."""

from rulewright.runtime.words import fill

_COLUMNS = {"en": 0, "zh": 1, "ko": 2}
SAYINGS = {
    "yes": ("yes", "是", "예"),
    "no": ("no", "否", "아니요"),
    "none": ("none", "无", "없음"),
    "comma": (", ", "、", ", "),
    "gm": ("GM", "GM", "마스터"),
    "start": ("Setting up", "开局", "게임 준비"),
    # The trace.
    "action": ("{rule}: {arguments}", "{rule}：{arguments}", "{rule}: {arguments}"),
    "roll": ("rolled {dice}", "掷出 {dice}", "주사위 {dice}"),
    "field": ("{who}'s {field}", "{who}的{field}", "{who}의 {field}"),
    "change": ("{what}: {old} → {new}", "{what}：{old} → {new}", "{what}: {old} → {new}"),
    "contents": ("{what}: {changes}", "{what}：{changes}", "{what}: {changes}"),
    "shuffled": ("{what}: shuffled", "{what}：已洗匀", "{what}: 섞음"),
    "exception": (
        "{rule} takes the place of {beaten}",
        "「{rule}」优先于：{beaten}",
        "{beaten} 대신 {rule} 적용",
    ),
    "gains": ("gaining {field}", "获得{field}", "{field} 증가"),
    "loses": ("losing {field}", "失去{field}", "{field} 감소"),
    "pays": ("paying {field}", "消耗{field}", "{field} 지불"),
    "modifier": ("{rule}: {amount}", "{rule}：{amount}", "{rule}: {amount}"),
    "trigger": ("{rule} takes effect", "「{rule}」触发", "{rule} 발동"),
    "answer": ("{who} · {question} → {answer}",) * 3,
    "new": ("new {kind}: {who}", "新的{kind}：{who}", "새 {kind}: {who}"),
    "delete": ("{who} is gone", "移除{who}", "{who} 제거"),
    "end": ("end of {period}", "{period}结束", "{period} 종료"),
    "turn": ("{who} is next", "轮到{who}", "{who}의 차례"),
    "win": ("won by {who}", "{who}获胜", "{who} 승리"),
    "draw": ("a draw", "平局", "무승부"),
    # Questions.
    "argument": ("{rule}: {name}?", "{rule}：{name}？", "{rule}: {name}?"),
    "faces": ("Roll {dice}. What comes up?", "请掷 {dice}，点数是？", "{dice} 굴림의 눈은?"),
    "any text": ("any text", "任意文字", "아무 글"),
    "any number": ("a whole number", "整数", "정수"),
    "several": ("{many} of {choices}", "从 {choices} 中选 {many} 个", "{choices} 중 {many}개"),
    "dice": ("the faces of {dice}", "{dice} 的各个点数", "{dice}의 눈"),
    # Refusals.
    "refused": ("{rule}: {reason}", "{rule}：{reason}", "{rule}: {reason}"),
    "unmet": ("its conditions are not met", "条件不满足", "조건이 맞지 않습니다"),
    "short": (
        "{what} is {has}, too little to pay {amount}",
        "{what}只有 {has}，不够消耗 {amount}",
        "{what:이} {has}뿐이라 {amount:을} 낼 수 없습니다",
    ),
    "limit": (
        "the limit is {most} per {period}",
        "每个{period}以 {most} 为限",
        "{period}마다 {most}까지만 됩니다",
    ),
    "absent": (
        "{what} does not hold {missing}",
        "{what}中没有{missing}",
        "{what}에 {missing:이} 없습니다",
    ),
    "no answer": (
        "there is nothing to choose for “{question}”",
        "“{question}”没有可选的答案",
        "“{question}”에 고를 수 있는 답이 없습니다",
    ),
    "illegal": (
        "{answer} is no answer to “{question}”; it takes {legal}",
        "{answer} 不是“{question}”的合法答案；可选：{legal}",
        "{answer:은} “{question}”의 답이 될 수 없습니다. 가능한 답: {legal}",
    ),
    "not among": (
        "{name} cannot be {value}",
        "{name}不能是{value}",
        "{name}에 {value:은} 쓸 수 없습니다",
    ),
    "out of turn": ("it is {who}'s turn", "现在轮到{who}", "지금은 {who}의 차례입니다"),
    "over": ("the game is over", "游戏已经结束", "게임이 끝났습니다"),
    "waiting": (
        "a question is waiting: {question}",
        "还有问题等待回答：{question}",
        "먼저 답해야 할 질문이 있습니다: {question}",
    ),
    "not asked": ("no question is waiting", "没有等待回答的问题", "답을 기다리는 질문이 없습니다"),
    # Errors.
    "no action": (
        "there is no action `{name}`",
        "没有名为 `{name}` 的行动",
        "`{name}` 행동이 없습니다",
    ),
    "arguments": (
        "`{name}` takes {names}",
        "`{name}` 的参数是：{names}",
        "`{name}`의 인수: {names}",
    ),
    "out-of-range": (
        "`{name}` must be {legal}, not {value}",
        "`{name}` 应为 {legal}，而不是 {value}",
        "`{name}`에는 {legal}만 쓸 수 있습니다. 받은 값: {value}",
    ),
    "missing-variable": (
        "`{name}` needs a value ({legal}), and there is nobody to ask",
        "`{name}` 需要一个值（{legal}），但没有人可以询问",
        "`{name}`의 값({legal})이 필요한데 물어볼 사람이 없습니다",
    ),
    "division-by-zero": ("this divides by 0", "这里除以了 0", "여기서 0으로 나눕니다"),
    "empty-pool": ("there are no dice to read", "没有可读的骰子", "읽을 주사위가 없습니다"),
    "table-gap": (
        "no row of `{table}` covers {value}",
        "`{table}` 没有对应 {value} 的行",
        "`{table}`에는 {value}에 해당하는 행이 없습니다",
    ),
    "nothing there": (
        "this is `none` or empty, and is used as if it were not",
        "这里的值是 `none` 或为空，却被当作存在的值使用",
        "값이 `none`이거나 비어 있는데 있는 것처럼 쓰였습니다",
    ),
    "trigger-loop": (
        "these triggers keep setting each other off: {names}",
        "这些触发器不断互相触发：{names}",
        "이 트리거들이 끝없이 서로를 발동합니다: {names}",
    ),
    "too-large": (
        "this takes more than {most} steps, dice, things or letters",
        "这里需要的步数、骰子、对象或字符超过了 {most}",
        "단계, 주사위, 대상 또는 글자가 {most}개를 넘습니다",
    ),
    "too-long": (
        "a number has grown past {most} digits",
        "有个数超过了 {most} 位",
        "수가 {most}자리를 넘었습니다",
    ),
    # Saves.
    "unreadable": (
        "cannot read the save: {reason}",
        "无法读取存档：{reason}",
        "저장 파일을 읽을 수 없습니다: {reason}",
    ),
    "not a save": (
        "this is not a Rulewright save",
        "这不是 Rulewright 的存档",
        "Rulewright 저장 파일이 아닙니다",
    ),
    "damaged": (
        "the save is damaged at {part}",
        "存档在 {part} 处已损坏",
        "저장 파일의 {part} 부분이 손상되었습니다",
    ),
    "newer": (
        "the save has format {version}, which needs a newer Rulewright",
        "存档格式为 {version}，需要更新版本的 Rulewright",
        "저장 형식 {version:은} 더 새로운 Rulewright가 필요합니다",
    ),
    "foreign": (
        "the save is a game of `{theirs}`, not of `{ours}`",
        "这是 `{theirs}` 的存档，不是 `{ours}` 的",
        "`{ours}` 게임이 아니라 `{theirs}` 게임입니다",
    ),
    "no default": (
        "the save has no usable `{name}`; make that field a `maybe` in the rulebook",
        "存档中没有可用的 `{name}`；请在规则书中把该字段改为 `maybe`",
        "저장 파일에 쓸 수 있는 `{name}` 값이 없습니다. 룰북에서 그 필드를 `maybe`로 바꾸세요",
    ),
    "gone": (
        "`{name}` is no longer in the rulebook; the save keeps it",
        "规则书中已没有 `{name}`；存档仍会保留它",
        "`{name}` 항목은 이제 룰북에 없지만 저장 파일에는 남겨 둡니다",
    ),
    "unfit": (
        "the saved `{name}` no longer fits the rulebook; it is kept under `set_aside`",
        "存档中的 `{name}` 已不符合规则书；原值保留在 `set_aside` 中",
        "저장된 `{name}` 값이 룰북에 맞지 않습니다. 원래 값은 `set_aside`에 남겨 둡니다",
    ),
}


def said(language: str, key: str, /, **blanks: object) -> str:
    """A saying in a language, or in English for a language that has none."""
    return fill(SAYINGS[key][_COLUMNS.get(language[:2], 0)], **blanks)
