"""What Rulewright's engines share: dice, questions, the trace and saves.

Rulewright wrote this file. Keep it beside the engines; it needs only Python 3.11 or later.
"""

# ruff: noqa: E501, I001, RUF001, RUF002, RUF003, RUF100

from __future__ import annotations

import dataclasses
import json
import math
import os
import random
import re
import sys
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence, Sized
from copy import deepcopy
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial
from hashlib import blake2b
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, floor, prod
from operator import itemgetter
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, NamedTuple, NoReturn, Self, TypeAlias, TypeVar

_LANGUAGES = {'en': 'en', 'english': 'en', 'zh': 'zh', 'chinese': 'zh', 'ko': 'ko', 'korean': 'ko', 'ja': 'ja', 'japanese': 'ja', 'zh-tw': 'zh-TW', 'zh-hant': 'zh-TW', 'zh-hk': 'zh-TW', 'zh-mo': 'zh-TW', 'chinese-traditional': 'zh-TW', 'chinese-taiwan': 'zh-TW'}
_PHRASES = {
    'en': {
        'engine.yes': 'yes',
        'engine.no': 'no',
        'engine.none': 'none',
        'engine.comma': ', ',
        'engine.gm': 'GM',
        'engine.start': 'Setting up',
        'engine.action': '{rule}: {arguments}',
        'engine.roll': 'rolled {dice}',
        'engine.field': "{who:'s} {field}",
        'engine.change': '{what}: {old} → {new}',
        'engine.contents': '{what}: {changes}',
        'engine.shuffled': '{what}: shuffled',
        'engine.exception': '{rule} takes the place of {beaten}',
        'engine.gains': 'gaining {field}',
        'engine.loses': 'losing {field}',
        'engine.pays': 'paying {field}',
        'engine.modifier': '{rule}: {amount}',
        'engine.trigger': '{rule} takes effect',
        'engine.answer': '{who} · {question} → {answer}',
        'engine.new': 'new {kind}: {who}',
        'engine.delete': '{who} {who:is/are} gone',
        'engine.end': 'end of {period}',
        'engine.turn': '{who} {who:is/are} next',
        'engine.win': 'won by {who}',
        'engine.draw': 'a draw',
        'engine.argument': '{rule}: {name}?',
        'engine.faces': 'Roll {dice}. What comes up?',
        'engine.any text': 'any text',
        'engine.any number': 'a whole number',
        'engine.several': '{many} of {choices}',
        'engine.dice': 'the faces of {dice}',
        'engine.refused': '{rule}: {reason}',
        'engine.unmet': 'its conditions are not met',
        'engine.short': '{what} is {has}, too little to pay {amount}',
        'engine.limit': 'the limit is {most} per {period}',
        'engine.absent': '{what} does not hold {missing}',
        'engine.no answer': 'there is nothing to choose for “{question}”',
        'engine.illegal': '{answer} is no answer to “{question}”; it takes {legal}',
        'engine.not among': '{name} cannot be {value}',
        'engine.out of turn': "it is {who:'s} turn",
        'engine.over': 'the game is over',
        'engine.waiting': 'a question is waiting: {question}',
        'engine.not asked': 'no question is waiting',
        'engine.no action': 'there is no action `{name}`',
        'engine.arguments': '`{name}` takes {names}',
        'engine.out-of-range': '`{name}` must be {legal}, not {value}',
        'engine.missing-variable': '`{name}` needs a value ({legal}), and there is nobody to ask',
        'engine.division-by-zero': 'this divides by 0',
        'engine.empty-pool': 'there are no dice to read',
        'engine.table-gap': 'no row of `{table}` covers {value}',
        'engine.nothing there': 'this is `none` or empty, and is used as if it were not',
        'engine.trigger-loop': 'these triggers keep setting each other off: {names}',
        'engine.too-large': 'this takes more than {most} steps, dice, things or letters',
        'engine.too-long': 'a number has grown past {most} digits',
        'engine.unreadable': 'cannot read the save: {reason}',
        'engine.not a save': 'this is not a Rulewright save',
        'engine.damaged': 'the save is damaged at {part}',
        'engine.newer': 'the save has format {version}, which needs a newer Rulewright',
        'engine.foreign': 'the save is a game of `{theirs}`, not of `{ours}`',
        'engine.no default': 'the save has no usable `{name}`; make that field a `maybe` in the rulebook',
        'engine.gone': '`{name}` is no longer in the rulebook; the save keeps it',
        'engine.unfit': 'the saved `{name}` no longer fits the rulebook; it is kept under `set_aside`',
        'engine.private roll': 'rolled in secret',
        'engine.other kind': '{who} is not of the kind {kind}, and is used as if it were',
        'engine.not dice': '{value} is not dice as a rulebook writes them, such as `2d6+1`',
        'engine.no route': 'no route leads from `{start}` to `{end}`',
    },
    'zh': {
        'engine.yes': '是',
        'engine.no': '否',
        'engine.none': '无',
        'engine.comma': '、',
        'engine.gm': 'GM',
        'engine.start': '开局',
        'engine.action': '{rule}：{arguments}',
        'engine.roll': '掷出 {dice}',
        'engine.field': '{who}的{field}',
        'engine.change': '{what}：{old} → {new}',
        'engine.contents': '{what}：{changes}',
        'engine.shuffled': '{what}：已洗匀',
        'engine.exception': '「{rule}」优先于：{beaten}',
        'engine.gains': '获得{field}',
        'engine.loses': '失去{field}',
        'engine.pays': '消耗{field}',
        'engine.modifier': '{rule}：{amount}',
        'engine.trigger': '「{rule}」触发',
        'engine.answer': '{who} · {question} → {answer}',
        'engine.new': '新的{kind}：{who}',
        'engine.delete': '移除{who}',
        'engine.end': '{period}结束',
        'engine.turn': '轮到{who}',
        'engine.win': '{who}获胜',
        'engine.draw': '平局',
        'engine.argument': '{rule}：{name}？',
        'engine.faces': '请掷 {dice}，点数是？',
        'engine.any text': '任意文字',
        'engine.any number': '整数',
        'engine.several': '从{choices}中选 {many} 个',
        'engine.dice': '{dice} 的各个点数',
        'engine.refused': '{rule}：{reason}',
        'engine.unmet': '条件不满足',
        'engine.short': '{what}只有 {has}，不够消耗 {amount}',
        'engine.limit': '每{period}限 {most}',
        'engine.absent': '{what}中没有{missing}',
        'engine.no answer': '“{question}”没有可选的答案',
        'engine.illegal': '{answer} 不是“{question}”的合法答案；可选：{legal}',
        'engine.not among': '{name}不能是{value}',
        'engine.out of turn': '现在轮到{who}',
        'engine.over': '游戏已经结束',
        'engine.waiting': '还有问题等待回答：{question}',
        'engine.not asked': '没有等待回答的问题',
        'engine.no action': '没有名为 `{name}` 的行动',
        'engine.arguments': '`{name}` 的参数是：{names}',
        'engine.out-of-range': '`{name}` 应为 {legal}，而不是 {value}',
        'engine.missing-variable': '`{name}` 需要一个值（{legal}），但没有人可以询问',
        'engine.division-by-zero': '这里除以了 0',
        'engine.empty-pool': '没有可读的骰子',
        'engine.table-gap': '`{table}` 没有对应 {value} 的行',
        'engine.nothing there': '这里的值是 `none` 或为空，却被当作存在的值使用',
        'engine.trigger-loop': '这些触发器不断互相触发：{names}',
        'engine.too-large': '这里需要的步数、骰子、对象或字符超过了 {most}',
        'engine.too-long': '有个数超过了 {most} 位',
        'engine.unreadable': '无法读取存档：{reason}',
        'engine.not a save': '这不是 Rulewright 的存档',
        'engine.damaged': '存档在 {part} 处已损坏',
        'engine.newer': '存档格式为 {version}，需要更新版本的 Rulewright',
        'engine.foreign': '这是 `{theirs}` 的存档，不是 `{ours}` 的',
        'engine.no default': '存档中没有可用的 `{name}`；请在规则书中把该字段改为 `maybe`',
        'engine.gone': '规则书中已没有 `{name}`；存档仍会保留它',
        'engine.unfit': '存档中的 `{name}` 已不符合规则书；原值保留在 `set_aside` 中',
        'engine.private roll': '暗中掷骰',
        'engine.other kind': '{who}不是{kind}，却被当作{kind}使用',
        'engine.not dice': '{value} 不是 `2d6+1` 这样的骰子写法',
        'engine.no route': '没有路线能从 `{start}` 通往 `{end}`',
    },
    'ko': {
        'engine.yes': '예',
        'engine.no': '아니요',
        'engine.none': '없음',
        'engine.comma': ', ',
        'engine.gm': '마스터',
        'engine.start': '게임 준비',
        'engine.action': '{rule}: {arguments}',
        'engine.roll': '주사위 {dice}',
        'engine.field': '{who}의 {field}',
        'engine.change': '{what}: {old} → {new}',
        'engine.contents': '{what}: {changes}',
        'engine.shuffled': '{what}: 섞음',
        'engine.exception': '{beaten} 대신 {rule} 적용',
        'engine.gains': '{field} 증가',
        'engine.loses': '{field} 감소',
        'engine.pays': '{field} 지불',
        'engine.modifier': '{rule}: {amount}',
        'engine.trigger': '{rule} 발동',
        'engine.answer': '{who} · {question} → {answer}',
        'engine.new': '새 {kind}: {who}',
        'engine.delete': '{who} 제거',
        'engine.end': '{period} 종료',
        'engine.turn': '{who}의 차례',
        'engine.win': '{who} 승리',
        'engine.draw': '무승부',
        'engine.argument': '{rule}: {name}?',
        'engine.faces': '{dice} 굴림의 눈은?',
        'engine.any text': '아무 글',
        'engine.any number': '정수',
        'engine.several': '{choices} 중 {many}개',
        'engine.dice': '{dice}의 눈',
        'engine.refused': '{rule}: {reason}',
        'engine.unmet': '조건이 맞지 않습니다',
        'engine.short': '{what:이} {has}뿐이라 {amount:을} 낼 수 없습니다',
        'engine.limit': '{period}마다 {most}까지만 됩니다',
        'engine.absent': '{what}에 {missing:이} 없습니다',
        'engine.no answer': '“{question}”에 고를 수 있는 답이 없습니다',
        'engine.illegal': '{answer:은} “{question}”의 답이 될 수 없습니다. 가능한 답: {legal}',
        'engine.not among': '{name}에 {value:은} 쓸 수 없습니다',
        'engine.out of turn': '지금은 {who}의 차례입니다',
        'engine.over': '게임이 끝났습니다',
        'engine.waiting': '먼저 답해야 할 질문이 있습니다: {question}',
        'engine.not asked': '답을 기다리는 질문이 없습니다',
        'engine.no action': '`{name}` 행동이 없습니다',
        'engine.arguments': '`{name}`의 인수: {names}',
        'engine.out-of-range': '`{name}`에는 {legal}만 쓸 수 있습니다. 받은 값: {value}',
        'engine.missing-variable': '`{name}`의 값({legal})이 필요한데 물어볼 사람이 없습니다',
        'engine.division-by-zero': '여기서 0으로 나눕니다',
        'engine.empty-pool': '읽을 주사위가 없습니다',
        'engine.table-gap': '`{table}`에는 {value}에 해당하는 행이 없습니다',
        'engine.nothing there': '값이 `none`이거나 비어 있는데 있는 것처럼 쓰였습니다',
        'engine.trigger-loop': '이 트리거들이 끝없이 서로를 발동합니다: {names}',
        'engine.too-large': '단계, 주사위, 대상 또는 글자가 {most}개를 넘습니다',
        'engine.too-long': '수가 {most}자리를 넘었습니다',
        'engine.unreadable': '저장 파일을 읽을 수 없습니다: {reason}',
        'engine.not a save': 'Rulewright 저장 파일이 아닙니다',
        'engine.damaged': '저장 파일의 {part} 부분이 손상되었습니다',
        'engine.newer': '저장 형식 {version:은} 더 새로운 Rulewright가 필요합니다',
        'engine.foreign': '`{ours}` 게임이 아니라 `{theirs}` 게임입니다',
        'engine.no default': '저장 파일에 쓸 수 있는 `{name}` 값이 없습니다. 룰북에서 그 필드를 `maybe`로 바꾸세요',
        'engine.gone': '`{name}` 항목은 이제 룰북에 없지만 저장 파일에는 남겨 둡니다',
        'engine.unfit': '저장된 `{name}` 값이 룰북에 맞지 않습니다. 원래 값은 `set_aside`에 남겨 둡니다',
        'engine.private roll': '비밀 굴림',
        'engine.other kind': '{who}: {kind} 종류가 아닌데 그 종류처럼 쓰였습니다',
        'engine.not dice': '{value} 값은 `2d6+1` 같은 주사위 표기가 아닙니다',
        'engine.no route': '`{start}`에서 `{end}`까지 가는 길이 없습니다',
    },
    'ja': {
        'engine.yes': 'はい',
        'engine.no': 'いいえ',
        'engine.none': 'なし',
        'engine.comma': '、',
        'engine.gm': 'GM',
        'engine.start': '準備',
        'engine.action': '{rule}：{arguments}',
        'engine.roll': '{dice}を振った',
        'engine.field': '{who}の{field}',
        'engine.change': '{what}：{old} → {new}',
        'engine.contents': '{what}：{changes}',
        'engine.shuffled': '{what}：シャッフルした',
        'engine.exception': '{beaten}の代わりに{rule}を適用',
        'engine.gains': '{field}の獲得',
        'engine.loses': '{field}の喪失',
        'engine.pays': '{field}の支払い',
        'engine.modifier': '{rule}：{amount}',
        'engine.trigger': '{rule}が誘発',
        'engine.answer': '{who} · {question} → {answer}',
        'engine.new': '新しい{kind}：{who}',
        'engine.delete': '{who}を取り除いた',
        'engine.end': '{period}の終了',
        'engine.turn': '次は{who}の手番',
        'engine.win': '{who}の勝利',
        'engine.draw': '引き分け',
        'engine.argument': '{rule}：{name}は？',
        'engine.faces': '{dice}を振ってください。出目は？',
        'engine.any text': '任意の文字列',
        'engine.any number': '整数',
        'engine.several': '{choices}のうち{many}個',
        'engine.dice': '{dice}の出目',
        'engine.refused': '{rule}：{reason}',
        'engine.unmet': '条件を満たしていません',
        'engine.short': '{what}は{has}しかなく、{amount}を支払えません',
        'engine.limit': '各{period}の上限は{most}です',
        'engine.absent': '{what}に{missing}がありません',
        'engine.no answer': '「{question}」で選べるものがありません',
        'engine.illegal': '{answer}は「{question}」の答えになりません。答えられるのは{legal}です',
        'engine.not among': '{name}に{value}は選べません',
        'engine.out of turn': '今は{who}の手番です',
        'engine.over': 'ゲームは終了しています',
        'engine.waiting': '回答待ちの質問があります：{question}',
        'engine.not asked': '回答待ちの質問はありません',
        'engine.no action': '`{name}` というアクションはありません',
        'engine.arguments': '`{name}` の引数は {names} です',
        'engine.out-of-range': '`{name}` は{legal}でなければなりませんが、{value}になっています',
        'engine.missing-variable': '`{name}` の値（{legal}）が必要ですが、尋ねる相手がいません',
        'engine.division-by-zero': '0で割っています',
        'engine.empty-pool': '読み取るダイスがありません',
        'engine.table-gap': '`{table}` には{value}に当たる行がありません',
        'engine.nothing there': '`none` または空のものを、中身があるものとして使っています',
        'engine.trigger-loop': '次の誘発が互いを起こし続けています：{names}',
        'engine.too-large': '手順、ダイス、もの、文字のいずれかの数が{most}を超えます',
        'engine.too-long': '数が{most}桁を超えました',
        'engine.unreadable': 'セーブデータを読めません：{reason}',
        'engine.not a save': 'Rulewrightのセーブデータではありません',
        'engine.damaged': 'セーブデータの {part} が壊れています',
        'engine.newer': 'セーブデータの形式は{version}で、より新しいRulewrightが必要です',
        'engine.foreign': 'このセーブデータは `{ours}` ではなく `{theirs}` のものです',
        'engine.no default': 'セーブデータに使える `{name}` がありません。ルールブックでこのフィールドを `maybe` にしてください',
        'engine.gone': '`{name}` はもうルールブックにありません。セーブデータには残します',
        'engine.unfit': '保存された `{name}` は今のルールブックに合いません。`set_aside` に残します',
        'engine.private roll': '非公開で振った',
        'engine.other kind': '{who}は{kind}ではないのに、そうであるものとして使われています',
        'engine.not dice': '{value} はダイスの書き方（`2d6+1` など）になっていません',
        'engine.no route': '`{start}` から `{end}` へ行く経路がありません',
    },
    'zh-TW': {
        'engine.yes': '是',
        'engine.no': '否',
        'engine.none': '無',
        'engine.comma': '、',
        'engine.gm': 'GM',
        'engine.start': '開局',
        'engine.action': '{rule}：{arguments}',
        'engine.roll': '擲出 {dice}',
        'engine.field': '{who}的{field}',
        'engine.change': '{what}：{old} → {new}',
        'engine.contents': '{what}：{changes}',
        'engine.shuffled': '{what}：已洗勻',
        'engine.exception': '「{rule}」優先於：{beaten}',
        'engine.gains': '獲得{field}',
        'engine.loses': '失去{field}',
        'engine.pays': '消耗{field}',
        'engine.modifier': '{rule}：{amount}',
        'engine.trigger': '「{rule}」觸發',
        'engine.answer': '{who} · {question} → {answer}',
        'engine.new': '新的{kind}：{who}',
        'engine.delete': '移除{who}',
        'engine.end': '{period}結束',
        'engine.turn': '輪到{who}',
        'engine.win': '{who}獲勝',
        'engine.draw': '平手',
        'engine.argument': '{rule}：{name}？',
        'engine.faces': '請擲 {dice}，點數是？',
        'engine.any text': '任意文字',
        'engine.any number': '整數',
        'engine.several': '從{choices}中選 {many} 個',
        'engine.dice': '{dice} 的各個點數',
        'engine.refused': '{rule}：{reason}',
        'engine.unmet': '條件不滿足',
        'engine.short': '{what}只有 {has}，不夠消耗 {amount}',
        'engine.limit': '每{period}限 {most}',
        'engine.absent': '{what}中沒有{missing}',
        'engine.no answer': '「{question}」沒有可選的答案',
        'engine.illegal': '{answer} 不是「{question}」的合法答案；可選：{legal}',
        'engine.not among': '{name}不能是{value}',
        'engine.out of turn': '現在輪到{who}',
        'engine.over': '遊戲已經結束',
        'engine.waiting': '還有問題等待回答：{question}',
        'engine.not asked': '沒有等待回答的問題',
        'engine.no action': '沒有名為 `{name}` 的行動',
        'engine.arguments': '`{name}` 的參數是：{names}',
        'engine.out-of-range': '`{name}` 應為 {legal}，而不是 {value}',
        'engine.missing-variable': '`{name}` 需要一個值（{legal}），但沒有人可以詢問',
        'engine.division-by-zero': '這裡除以了 0',
        'engine.empty-pool': '沒有可讀的骰子',
        'engine.table-gap': '`{table}` 沒有對應 {value} 的列',
        'engine.nothing there': '這裡的值是 `none` 或為空，卻被當作存在的值使用',
        'engine.trigger-loop': '這些觸發器不斷互相觸發：{names}',
        'engine.too-large': '這裡需要的步數、骰子、物件或字元超過了 {most}',
        'engine.too-long': '有個數超過了 {most} 位',
        'engine.unreadable': '無法讀取存檔：{reason}',
        'engine.not a save': '這不是 Rulewright 的存檔',
        'engine.damaged': '存檔在 {part} 處已損壞',
        'engine.newer': '存檔格式為 {version}，需要更新版本的 Rulewright',
        'engine.foreign': '這是 `{theirs}` 的存檔，不是 `{ours}` 的',
        'engine.no default': '存檔中沒有可用的 `{name}`；請在規則書中把該欄位改為 `maybe`',
        'engine.gone': '規則書中已沒有 `{name}`；存檔仍會保留它',
        'engine.unfit': '存檔中的 `{name}` 已不符合規則書；原值保留在 `set_aside` 中',
        'engine.private roll': '暗中擲骰',
        'engine.other kind': '{who}不是{kind}，卻被當作{kind}使用',
        'engine.not dice': '{value} 不是 `2d6+1` 這樣的骰子寫法',
        'engine.no route': '沒有路線能從 `{start}` 通往 `{end}`',
    },
}


def pattern(key: str, language: str) -> str:
    tag = language.lower()
    while tag and tag not in _LANGUAGES:
        tag = tag.rpartition("-")[0]
    return _PHRASES[_LANGUAGES[tag or "en"]][key]


# --------------------------------------------------------------------------------------------------
# Replacing files whole or not at all.


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its target first, and rename them only once all are written."""
    drafts: dict[Path, Path] = {}
    path = None
    try:
        for path, content in contents.items():
            if path.is_dir():
                raise IsADirectoryError(0, "Is a directory")
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".rulewright-{os.urandom(6).hex()}.part")
            with draft.open("xb") as file:
                drafts[path] = draft
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                draft.chmod(path.stat().st_mode)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


# --------------------------------------------------------------------------------------------------
# Filling a pattern's blanks, with the grammar that each word needs there.
#
# {name}          the word as it is
# {name:을}       with the form of a Korean particle or copula that fits it
# {test:~고}      a Korean clause, given in its dictionary form, with another ending
# {test:~り}      a Japanese clause, given in its plain form, as it runs on into another
# {name:a}        after the English article that fits it
# {name:s}        an English noun in the plural
# {name:'s}       an English possessive: Ari's, your
# {name:is/are}   not the word, but the first form if it is singular and the second if it is not
# ⟨{who} pays|pay⟩   the first part; or the second, if any, when a blank in the first is empty
# {{ and }}       braces


# Each particle's form after a consonant, and after a vowel. The copula drops its 이 after a vowel.
_COPULA_ENDINGS = "면 나 랑 며 라 란 든 든지 라고 라는 라도 라면 라서 라니 나마 거나"
_PARTICLE_PAIRS = (
    ("을", "를"),
    ("은", "는"),
    ("이", "가"),
    ("과", "와"),
    ("으로", "로"),
    ("이었", "였"),
    ("이에요", "예요"),
    ("이어서", "여서"),
    ("이어야", "여야"),
    ("이어도", "여도"),
    *(("이" + ending, ending) for ending in _COPULA_ENDINGS.split()),
)
PARTICLES = {form: pair for pair in _PARTICLE_PAIRS for form in pair}
# What may stand between a word and its particle: a closing quotation mark, a remark in brackets.
_BETWEEN = r"[’”」』》〉'\"]?(?:\([^()]*\))??"
_ANY_PARTICLE = "|".join(sorted(PARTICLES, key=len, reverse=True))
# A writer who cannot know the word gives both forms: 을(를), (을)를, 을/를, (으)로, (이)라고.
_BOTH_FORMS = {
    written: closed
    for closed, open_ in _PARTICLE_PAIRS
    for first, second in ((closed, open_), (open_, closed))
    for written in (f"{first}({second})", f"({first}){second}", f"{first}/{second}")
} | {f"({closed[0]}){open_}": closed for closed, open_ in _PARTICLE_PAIRS if closed[1:] == open_}
# A particle ends its word, or has another after it: 3으로는, 2와의.
_LEADING_PARTICLE = (
    rf"({_BETWEEN})({'|'.join(map(re.escape, sorted(_BOTH_FORMS, key=len, reverse=True)))}"
    rf"|(?:{_ANY_PARTICLE})(?![가-힣])|이었|였|으?로(?=[는도만서써의]|부터)"
    r"|(?:[과와]|이?랑|이?라고)(?=[는은도의만](?![가-힣])))"
)
_BEFORE_SUBJECT_PARTICLE = {"나": "내", "너": "네", "저": "제"}
_DIGITS_READ = "영일이삼사오육칠팔구"
_LETTERS_READ = {"L": "엘", "M": "엠", "N": "엔", "R": "알"}
_RIEUL, _PAST = 8, 20  # the finals ㄹ and ㅆ
_FINALS = {"ㄴ": (4, "은"), "ㄹ": (_RIEUL, "을"), "ㅁ": (16, "음")}
# The first ending that a Japanese clause has, and what takes its place when another clause follows.
_RUNNING_ON = {"である": "で", "ある": "あり", "する": "し", "できる": "でき"}
_RUNNING_ON |= {"いる": "いて", "まる": "まり", "える": "え", "立つ": "立ち", "い": "く"}
_OPTIONAL = re.compile(r"⟨([^⟨⟩|]*)(?:\|([^⟨⟩]*))?⟩")
_BLANK = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^{}]+))?\}")


def _last_consonant(word: str) -> int:
    """The final consonant of a word as Korean reads it aloud: Hangul's index for it, or 0."""
    # A remark in brackets is not read: 체력(피)이.
    while (
        bare := re.sub(r"(?<=\S)\s?[(（\[](?:[^()（）\[\]]|\([^()]*\))*[)）\]]$", "", word)
    ) != word:
        word = bare
    letters = [c for c in unicodedata.normalize("NFC", word) if c.isalnum()]
    if not letters:
        return 0
    last = letters[-1]
    if fraction := re.search(r"(\d+)/\d+\W*$", word):  # 3/4 is read "of four, three"
        last = fraction[1][-1]
    if last in "0123456789":
        last = _DIGITS_READ[int(last)]  # 십, 백, 천 and 만 all end in a consonant, as 영 does
    elif last.isascii() and last.upper() in _LETTERS_READ:
        last = "아" if last == "r" else _LETTERS_READ[last.upper()]
    elif "".join(letters[-2:]) in ("ng", "ck"):
        last = "영"
    return (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0


def particle(word: str, form: str) -> str:
    """The form of a Korean particle that follows `word`: 땜질을, 땜질로, 기교를, 6으로."""
    after_consonant, after_vowel = PARTICLES[form]
    consonant = _last_consonant(word)
    if consonant == 0 or (consonant == _RIEUL and after_vowel == "로"):
        return after_vowel
    return after_consonant


def agree(word: str, following: str) -> str:
    """Korean text that comes straight after `word`, with any particle at its start made to fit."""
    start = re.match(_LEADING_PARTICLE, following)
    if not start:
        return following
    between, written = start.groups()
    return between + particle(word, _BOTH_FORMS.get(written, written)) + following[start.end() :]


def conjugated(clause: str, ending: str) -> str:
    """A Korean clause with another ending: 있다 gives 있으면, 있고, 있을, 있음, 있는 and 있어야."""
    stem = clause.removesuffix("다")
    if stem == clause or not stem:  # an author's words, which end in a noun
        stem = clause + "이"
    elif stem.endswith("는") or _last_consonant(stem) == _FINALS["ㄴ"][0]:  # 받는다, 한다
        stem = stem[:-1] + ("" if stem[-1] == "는" else chr(ord(stem[-1]) - _FINALS["ㄴ"][0]))
    final = _last_consonant(stem)
    if ending in ("면", "며"):
        return stem + ("" if final in (0, _RIEUL) else "으") + ending
    if ending == "ㄴ" and stem[-1] in "있없하":
        return stem + "는"
    if ending == "ㄴ" and final == _PAST:
        return stem + "던"
    if ending in _FINALS:
        index, syllable = _FINALS[ending]
        return stem + syllable if final else stem[:-1] + chr(ord(stem[-1]) + index)
    if ending.startswith("어"):
        if stem[-1] == "이":
            return stem[:-1] + particle(stem[:-1], "이어야")[:-1] + ending[1:]
        for tail, contracted in {"하": "해", "크": "커", "다르": "달라"}.items():
            if stem.endswith(tail):
                return stem.removesuffix(tail) + contracted + ending[1:]
        vowel = (ord(stem[-1]) - ord("가")) // 28 % 21
        is_bright = vowel in (0, 8) and final != _PAST  # ㅏ or ㅗ: 같아야, but 골랐어야
        return stem + ("아" if is_bright else "어") + ending[1:]
    return stem + ending


def _running_on(clause: str) -> str:
    """A Japanese clause before another: 高い gives 高く. Any other predicate can take し."""
    for ending, joining in _RUNNING_ON.items():
        if clause.endswith(ending):
            return clause.removesuffix(ending) + joining
    return clause + "し"


def _plural(noun: str) -> str:
    if noun.endswith(("die", "Die")):
        return noun[:-1] + "ce"
    if not re.search("[a-z]$", noun) or re.search("(?:[^s]s|[dD]ice)$", noun):
        return noun
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search("(?:s|x|z|ch|sh|[hH]ero)$", noun) else "s")


def inflected(word: str, form: str | None) -> str:
    """What a blank `{name:form}` becomes."""
    if not form or not word:
        return word
    if form in PARTICLES:
        ending = particle(word, form)
        return (_BEFORE_SUBJECT_PARTICLE.get(word, word) if ending == "가" else word) + ending
    if form == "~り":
        return _running_on(word)
    if form.startswith("~"):
        return conjugated(word, form[1:])
    if form == "a":
        if word.startswith("other "):
            return "an" + word
        return ("an " if re.match("(?i)[aeio]|u(?!ni|se)", word) else "a ") + word
    if form == "s":
        return _plural(word)
    if form == "'s":
        return word + ("r" if word.lower() == "you" else "'s")
    singular, _, plural = form.partition("/")
    is_plural = word.lower() == "you" or (word.replace(",", "").isdecimal() and word != "1")
    return plural if is_plural else singular


def with_optional_parts(sentence: str, given: Container[str]) -> str:
    """A pattern with each ⟨optional part⟩ settled, by which blanks have something in them."""

    def chosen(optional: re.Match[str]) -> str:
        is_filled = all(name in given for name, _ in _BLANK.findall(optional[1]) if name)
        return optional[1] if is_filled else optional[2] or ""

    return _OPTIONAL.sub(chosen, sentence)


@cache
def pieces(sentence: str) -> tuple[tuple[str, str | None, str | None], ...]:
    """A pattern as stretches of words, each with the name and form of the blank after it."""
    found, start = [], 0
    for blank in _BLANK.finditer(sentence):
        words = sentence[start : blank.start() + (blank[1] is None)]
        found.append((words, blank[1], blank[2]))
        start = blank.end()
    return (*found, (sentence[start:], None, None))


def fill(sentence: str, /, **blanks: object) -> str:
    """A pattern with its blanks filled. What is filled in is never read again."""
    if "⟨" in sentence:
        given = [name for name, word in blanks.items() if word != ""]
        sentence = with_optional_parts(sentence, given)
    return "".join(
        [
            words + inflected(str(blanks[name]), form) if name else words
            for words, name, form in pieces(sentence)
        ]
    )


# --------------------------------------------------------------------------------------------------
# An engine's own messages. In a built engine, `pattern` reads a copy of the phrases.


def said(language: str, key: str, /, **blanks: object) -> str:
    """The phrase `engine.key` of the catalogue, filled."""
    return fill(pattern(f"engine.{key}", language), **blanks)


# --------------------------------------------------------------------------------------------------
# An engine's exceptions, and the limits on its work.


MOST_STEPS = 1_000_000  # turns of `repeat` and of ranges in one action; rolls behind one `chance`
MOST_HELD = 100_000  # in a pile or a joined collection, and letters in a text that is worked out
MOST_THINGS = 10_000  # of one kind
MOST_DIGITS = 100  # in a number
MOST_CHANCE_DIGITS = 4_000  # in its denominator
MOST_DICE = 10_000  # in one roll
MOST_TRIGGERS = 1_000  # `when` triggers after one action
MOST_NESTING = 40  # triggers and exceptions inside one another


class RuleError(ValueError):
    """The rules cannot go on: a bad argument, or a fault in the rulebook that only play shows."""

    def __init__(self, saying: str, where: str = "", blanks: dict[str, object] | None = None):
        super().__init__(saying, where, blanks)
        self.saying = saying
        self.where = where
        """The line of the rulebook, as `book/file.rules:12`."""
        self.blanks = blanks or {}

    def render(self, language: str) -> str:
        return said(language, self.saying, **self.blanks)

    def __str__(self) -> str:
        return self.render("en") + (f" ({self.where})" if self.where else "")


class SaveError(RuleError):
    """A save cannot be opened. The file is untouched."""


class Refused(Exception):
    """The rules forbid an action or an answer. The game is as it was before."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        """The id of the rule that forbids it."""

    def __str__(self) -> str:
        return str(self.args[1])


def too_large(most: int, where: str = "") -> RuleError:
    return RuleError("too-large", where, {"most": f"{most:,}"})


def too_long(where: str = "") -> RuleError:
    return RuleError("too-long", where, {"most": MOST_DIGITS})


def span_text(low: int | None, high: int | None) -> str:
    """A range as rulebooks write it."""
    if low is None:
        return "number" if high is None else f"{high}-"
    if high is None:
        return f"{low}+"
    return str(low) if low == high else f"{low}~{high}"


def out_of_range(name: str, value: object, legal: str, where: str = "") -> RuleError:
    return RuleError("out-of-range", where, {"name": name, "value": repr(value), "legal": legal})


def no_row(table: str, value: object, where: str) -> RuleError:
    return RuleError("table-gap", where, {"table": table, "value": value})


# --------------------------------------------------------------------------------------------------
# Checks on the values that can grow without end.


Amount = TypeVar("Amount", bound=int | Fraction)
Held = TypeVar("Held", bound=Sized)
GREATEST = 10**MOST_DIGITS - 1
LEAST = -GREATEST
_FINEST = 10**MOST_CHANCE_DIGITS


def bounded(number: Amount, where: str = "") -> Amount:
    if LEAST <= number <= GREATEST and number.denominator < _FINEST:
        return number
    raise too_long(where)


def few(values: Held, where: str = "") -> Held:
    if len(values) > MOST_HELD:
        raise too_large(MOST_HELD, where)
    return values


# --------------------------------------------------------------------------------------------------
# Items and things, and how any value reads in a sentence.


class Item(Enum):
    """An item of one of the rulebook's lists. Its value is its id, and a later one is greater."""

    _value_: str
    label: str
    text: str
    rank: int

    def __new__(cls, id: str, label: str = "", text: str = "") -> Self:
        item = object.__new__(cls)
        item._value_, item.label, item.text = id, label or id, text
        item.rank = len(cls.__members__) + 1
        return item

    __hash__ = object.__hash__  # Enum's own is written in Python, and items are keys everywhere.

    def __lt__(self, other: Self) -> bool:
        return self.rank < other.rank if type(other) is type(self) else NotImplemented

    def __le__(self, other: Self) -> bool:
        return self.rank <= other.rank if type(other) is type(self) else NotImplemented


def set_column(items: type[Item], column: str, *values: object) -> None:
    for item, value in zip(items, values, strict=True):
        setattr(item, column, value)


class Thing:
    """A character, a crew, a player. Read its fields freely; only actions change them."""

    __slots__ = ("_home", "_next", "_play", "id", "name")

    _kind: ClassVar[str]
    _label: ClassVar[str]
    _attributes: tuple[str, ...]  # where the state has its kind, and those it extends
    _single: ClassVar[bool] = False
    _stirs: ClassVar[bool] = False  # whether a `when` could notice one coming or going
    _next: Self  # of a player: who sits to their left

    def __init__(self, play: Any) -> None:
        self._play = play
        self._home: object = None  # the play that it is part of, until it is deleted
        self.id = 0
        self.name = ""

    @property
    def label(self) -> str:
        """Its name, or failing that its kind and number."""
        return self.name or (self._label if self._single else f"{self._label} {self.id}")

    def _fit(self) -> Thing:
        """Bring within range the numbers whose range follows something else."""
        return self

    def _leave(self) -> Sequence[Thing]:
        """Get out of every field that holds it. Gives the things that cannot do without it."""
        return ()

    def __repr__(self) -> str:
        return f"<{self._kind} {self.id} {self.name!r}>"


class TaggedDie(int):
    """A rolled die that rules have marked. An unmarked one is a plain `int`."""

    tags: tuple[Item, ...]


def tags_of(die: object) -> tuple[Item, ...]:
    return die.tags if isinstance(die, TaggedDie) else ()


def show(value: object, language: str) -> str:
    if type(value) is str:
        return value
    if isinstance(value, (Item, Thing)):
        return value.label
    if isinstance(value, bool):
        return said(language, "yes" if value else "no")
    if isinstance(value, TaggedDie):
        return f"{int(value)} ({show(value.tags, language)})"
    if isinstance(value, tuple | list) and value:
        return said(language, "comma").join([show(part, language) for part in value])
    if value is None or isinstance(value, tuple | list):
        return said(language, "none")
    return str(bounded(value) if isinstance(value, int | Fraction) else value)


def sentence(language: str, first: str, *rest: Any) -> str:
    """A text with its holes filled: `rest` is a value, the words after it, a value, and so on."""
    text, letters = first, 0
    while rest:
        word, following, rest = show(rest[0], language), rest[1], rest[2:]
        if (letters := letters + len(word)) > MOST_HELD:
            raise too_large(MOST_HELD)
        text += word + (agree(word, following) if language == "ko" else following)
    return text


# --------------------------------------------------------------------------------------------------
# The language's built-in functions, where Python has none that does the same.


T = TypeVar("T")
Exact = TypeVar("Exact", int, int | Fraction)
Pool = tuple[int, ...]
_SHORT = 60  # a collection that is quicker to search again and again than to count

# Python's own, with the types that a checker cannot work out for a mix of `int` and `Fraction`.
exact_abs: Callable[..., int | Fraction] = abs
exact_max: Callable[..., int | Fraction] = max
exact_min: Callable[..., int | Fraction] = min
exact_sum: Callable[..., int | Fraction] = sum
round_down: Callable[[int | Fraction], int] = math.floor
round_up: Callable[[int | Fraction], int] = math.ceil
round_toward_zero: Callable[[int | Fraction], int] = math.trunc


class LazyPile(tuple[Any, ...]):
    """A pile that a search has shuffled, and whose order it decides only as it is looked at."""

    __slots__ = ()

    def scores(self, score: Callable[[Any], Any]) -> Iterator[Any]:
        """The score of each card, in any order."""
        raise NotImplementedError

    def less(self, wanted: Sequence[Any]) -> tuple[Any, ...]:
        """As `without`."""
        raise NotImplementedError


def scores(pile: Sequence[T], key: Callable[[T], Any]) -> Iterator[Any]:
    """For a use that cannot tell their order."""
    return pile.scores(key) if isinstance(pile, LazyPile) else map(key, pile)


def piled(pile: tuple[T, ...], below: tuple[T, ...]) -> tuple[T, ...]:
    """Unlike unpacking them, this looks at no card."""
    return pile + below


def nonzero(divisor: Exact, where: str) -> Exact:
    if not divisor:
        raise RuleError("division-by-zero", where)
    return divisor


def divide_up(top: int, bottom: int) -> int:
    return -(-top // bottom)


def divide_toward_zero(top: int, bottom: int) -> int:
    return top // bottom if (top < 0) == (bottom < 0) else -(-top // bottom)


def divide_nearest(top: int, bottom: int) -> int:
    """Halves go away from zero, where Python's `round` sends them to the even side."""
    size = (2 * abs(top) + abs(bottom)) // (2 * abs(bottom))
    return size if (top < 0) == (bottom < 0) else -size


def nearest(number: int | Fraction) -> int:
    return divide_nearest(number.numerator, number.denominator)


def numbers(low: int, high: int, where: str) -> range:
    if high - low >= MOST_STEPS:
        raise too_large(MOST_STEPS, where)
    return range(low, high + 1)


def between(value: Any, low: Any, high: Any) -> bool:
    return bool((low is None or low <= value) and (high is None or value <= high))


def count(pool: Pool, low: int | Fraction | None, high: int | Fraction | None) -> int:
    return len([die for die in pool if between(die, low, high)])


def clamp(number: Exact, low: Exact | None, high: Exact | None) -> Exact:
    if high is not None and number > high:
        number = high
    return low if low is not None and number < low else number


exact_clamp: Callable[..., int | Fraction] = clamp


def look_up(rows: Sequence[tuple[float, float, T]], key: int) -> tuple[float, float, T] | None:
    """In a long table whose rows are (low, high, result), in order."""
    after = bisect_right(rows, key, key=itemgetter(0))
    return rows[after - 1] if after and key <= rows[after - 1][1] else None


def nothing(where: str) -> NoReturn:
    """What follows the `or` after a value that must not be none or empty."""
    raise RuleError("nothing there", where)


def of_kind(thing: Any, kind: type[T], where: str) -> T:
    """A thing that is used as one of a kind that extends the kind it was known to be."""
    if isinstance(thing, kind):
        return thing
    raise RuleError("other kind", where, {"who": thing.label, "kind": vars(kind)["_label"]})


def first(values: Iterable[T], where: str) -> T:
    for value in values:
        return value
    return nothing(where)


def distinct(values: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(values))


def without(collection: Iterable[T], unwanted: Iterable[object]) -> tuple[T, ...]:
    """The collection less one copy of each unwanted element that it holds."""
    rest = list(collection)
    if len(rest) < _SHORT:
        for value in unwanted:
            if value in rest:
                rest.remove(value)
        return tuple(rest)
    owed, kept = Counter(unwanted), []
    for value in rest:
        if owed.get(value):
            owed[value] -= 1
        else:
            kept.append(value)
    return tuple(kept)


def shift(items: Sequence[T], rank: int) -> T:
    return items[min(max(rank, 1), len(items)) - 1]


def highest(pool: Pool, keep: int) -> Pool:
    return tuple(sorted(pool, reverse=True)[: max(keep, 0)])


def lowest(pool: Pool, keep: int) -> Pool:
    return tuple(sorted(pool)[: max(keep, 0)])


def no_dice(where: str) -> NoReturn:
    raise RuleError("empty-pool", where)


@lru_cache(maxsize=1024)
def with_tags(face: int, tags: tuple[Item, ...]) -> int:
    die = TaggedDie(face)
    die.tags = tuple(sorted(set(tags), key=lambda tag: (type(tag).__name__, tag.rank)))
    return die if die.tags else int(face)


def tagged(pool: Pool, tag: Item) -> Pool:
    dice = []
    for die in pool:  # a pool is too short for a comprehension to repay what it costs to start
        dice.append(with_tags(die, (*die.tags, tag) if type(die) is TaggedDie else (tag,)))
    return tuple(dice)


def having(pool: Pool, tag: Item) -> Pool:
    dice = []
    for die in pool:
        if type(die) is TaggedDie and tag in die.tags:
            dice.append(die)
    return tuple(dice)


def lacking(pool: Pool, tag: Item) -> Pool:
    dice = []
    for die in pool:
        if type(die) is not TaggedDie or tag not in die.tags:
            dice.append(die)
    return tuple(dice)


def without_dice(pool: Pool, unwanted: Pool) -> Pool:
    """As `without`, but a bonus 6 is not the same die as a plain 6."""
    dice = without([(die, tags_of(die)) for die in pool], [(die, tags_of(die)) for die in unwanted])
    return tuple([die for die, _ in dice])


# --------------------------------------------------------------------------------------------------
# A board: spaces, and the routes between them.


Shape: TypeAlias = Literal["squares", "diagonals", "hexes"]

# Half of the directions; the others are their opposites. Across, they count in half spaces.
_DIRECTIONS = {
    "squares": ((2, 0), (0, 1)),
    "diagonals": ((2, 0), (0, 1), (2, 1), (-2, 1)),
    "hexes": ((2, 0), (1, 1), (-1, 1)),
}


class Map(dict[T, dict[T, int]]):
    """`map[a][b]` is the steps from one space to another, worked out when first wanted.

    Every collection of spaces that it gives is in the order of their list.
    """

    def __init__(self, routes: Mapping[T, tuple[T, ...]]) -> None:
        self.routes = routes
        self._nearby: dict[tuple[T, int], tuple[T, ...]] = {}

    def __missing__(self, start: T) -> dict[T, int]:
        self[start] = steps = self._steps(start, self.routes)
        return steps

    def _steps(self, start: T, through: Iterable[T]) -> dict[T, int]:
        steps, reached, open = {start: 0}, [start], set(through)
        for space in reached:
            for neighbour in self.routes[space]:
                if neighbour not in steps and neighbour in open:
                    steps[neighbour] = steps[space] + 1
                    reached.append(neighbour)
        return steps

    def _within(self, steps: dict[T, int], most: int) -> tuple[T, ...]:
        return tuple([space for space in self.routes if space in steps and steps[space] <= most])

    def distance(self, start: T, end: T, where: str = "") -> int:
        try:
            return self[start][end]
        except KeyError:
            ends = {"start": getattr(start, "value", ""), "end": getattr(end, "value", "")}
            raise RuleError("no route", where, {**ends}) from None

    def neighbours(self, space: T) -> tuple[T, ...]:
        return self.routes[space]

    def nearby(self, start: T, most: int) -> tuple[T, ...]:
        if (found := self._nearby.get((start, most))) is None:
            self._nearby[start, most] = found = self._within(self[start], most)
        return found

    def reachable(self, start: T, through: Iterable[T], most: int | None = None) -> tuple[T, ...]:
        return self._within(self._steps(start, through), len(self.routes) if most is None else most)


class Grid(Map[T]):
    """Spaces in rows, from the bottom left. Every second row of hexes is half a space over."""

    def __init__(self, spaces: Sequence[T], width: int, shape: Shape) -> None:
        self._spaces, self._width, self._directions = spaces, width, _DIRECTIONS[shape]
        self.points = {
            space: (2 * (at % width) + (shape == "hexes") * (at // width % 2), at // width)
            for at, space in enumerate(spaces)
        }
        self._at = {point: space for space, point in self.points.items()}
        self._lines: dict[tuple[int, T | None], tuple[tuple[T, ...], ...]] = {}
        self._ways = [(sign * x, sign * y) for x, y in self._directions for sign in (1, -1)]
        self._ways.sort(key=lambda way: way[::-1])
        super().__init__({space: sum(self._rays(space, 1), ()) for space in spaces})

    def _ray(self, start: T, way: tuple[int, int], most: int) -> tuple[T, ...]:
        (x, y), found = self.points[start], list[T]()
        while len(found) < most and (x := x + way[0], y := y + way[1]) in self._at:
            found.append(self._at[x, y])
        return tuple(found)

    def _rays(self, start: T, most: int) -> tuple[tuple[T, ...], ...]:
        return tuple(filter(None, (self._ray(start, way, most) for way in self._ways)))

    def rays(self, start: T) -> tuple[tuple[T, ...], ...]:
        """Each runs outward, and leaves out the start."""
        return self._rays(start, len(self._spaces))

    def space(self, x: int, y: int) -> T | None:
        at = (y - 1) * self._width + x - 1
        return self._spaces[at] if 1 <= x <= self._width and 0 <= at < len(self._spaces) else None

    def lines(self, length: int, through: T | None = None) -> tuple[tuple[T, ...], ...]:
        if (found := self._lines.get((length, through))) is None:
            if through is None:
                ways = self._directions
                runs = (
                    (start, *self._ray(start, way, length - 1))
                    for start in self._spaces
                    for way in ways
                )
                found = distinct(run for run in runs if len(run) == length)
            else:
                found = tuple([line for line in self.lines(length) if through in line])
            if found:  # so that what is kept is bounded by the board
                self._lines[length, through] = found
        return found


# --------------------------------------------------------------------------------------------------
# Dice, and the sources of chance that roll them.
#
# Every roll is made from `random()` alone: that is the one method whose sequence Python promises to
# keep, so a seed gives the same rolls on every version.


# A roll with at most this many outcomes is drawn whole from a table of them. Changing the number
# changes what seeds roll.
_TABULATED = 7776
_HASH = blake2b(digest_size=16)  # quicker to copy than to make
_SIX = (1, 2, 3, 4, 5, 6)
_TRIES = 100  # at rolling a die again, before it is given one of the faces that it may keep


class Modifiers(NamedTuple):
    """What is done to each die of a roll, besides exploding on its highest face."""

    rerolled: frozenset[int] = frozenset()
    once: bool = False
    """The second face stands, whatever it is."""
    least: int | None = None
    most: int | None = None
    exploding: frozenset[int] = frozenset()
    """The faces that explode, in place of the highest."""
    penalty: int = 0
    """Taken off each explosion."""
    apart: bool = False
    """Each explosion joins the pool as a die of its own."""
    order: int = 0
    """For a d66: 1 where the lower die is the tens, and -1 where the higher is."""

    def counted(self, face: int) -> int:
        """What a face that stands counts as."""
        if self.order:
            tens, ones = sorted(divmod(face, 10))[:: self.order]
            return 10 * tens + ones
        return clamp(face, self.least, self.most)


UNMODIFIED = Modifiers()


class Die:
    __slots__ = ("_rolls", "explosions", "faces", "is_plain", "modifiers", "notation", "top")

    def __init__(
        self,
        notation: str,
        faces: Iterable[int],
        explosions: int = 0,
        modifiers: Modifiers = UNMODIFIED,
    ) -> None:
        self.notation = notation
        self.faces = tuple(faces)
        self.top = max(self.faces)
        self.explosions = explosions
        self.modifiers = modifiers
        self.is_plain = not explosions and modifiers == UNMODIFIED
        """It is thrown once, and counts as it falls."""
        self._rolls: dict[int, tuple[Pool, ...]] = {}

    def roll(self, count: int, rng: random.Random | None) -> Pool:
        if rng is not None and type(rng) is not random.Random and isinstance(rng, DiceSource):
            return rng.roll(self, count)
        if rolls := self._rolls.get(count):  # `throw` would do this too, a call later
            return rolls[floor((rng or random).random() * len(rolls))]
        return self.throw(count, (rng or random).random)

    def reroll(self, pool: Pool, rng: random.Random | None) -> Pool:
        count = len(pool)
        faces = rng.reroll(self, count) if isinstance(rng, DiceSource) else self.roll(count, rng)
        return tuple(map(with_tags, faces, map(tags_of, pool)))

    def throw(self, count: int, draw: Callable[[], float]) -> Pool:
        if rolls := self._rolls.get(count):
            return rolls[int(draw() * len(rolls))]
        faces, sides = self.faces, len(self.faces)
        if not self.is_plain:
            return self.read(count, lambda faces: faces[int(draw() * len(faces))])
        if 0 < count < 13 and sides**count <= _TABULATED:
            self._rolls[count] = tuple(product(faces, repeat=count))
            return self.throw(count, draw)
        return tuple([faces[int(draw() * sides)] for _ in _dice(count)])

    def read(self, count: int, next_face: Callable[[Pool], int], tries: int = _TRIES) -> Pool:
        """Roll face by face, as at the table. `next_face` is told what the die in hand can show.

        `tries` makes no difference to the odds. With 0, there are fewest ways to roll.
        """
        pool: list[int] = []
        modifiers = self.modifiers
        exploding = modifiers.exploding or (self.top,)
        for _ in _dice(count):
            if self.notation == "d66":
                pool.append(modifiers.counted(10 * next_face(_SIX) + next_face(_SIX)))
                continue
            face = self._standing(next_face, tries) if modifiers.rerolled else next_face(self.faces)
            pool.append(modifiers.counted(face))
            for _ in range(self.explosions):
                if face not in exploding:
                    break
                face = next_face(self.faces)
                if modifiers.apart:
                    pool.append(face)
                else:
                    pool[-1] += face - modifiers.penalty
        return tuple(pool)

    def _standing(self, next_face: Callable[[Pool], int], tries: int) -> int:
        rerolled, once = self.modifiers.rerolled, self.modifiers.once
        for _ in range(1 if once else tries):
            if (face := next_face(self.faces)) not in rerolled:
                return face
        return next_face(self.faces if once else _faces_left(self))


@lru_cache(maxsize=64)
def _faces_left(die: Die) -> Pool:
    return tuple([face for face in die.faces if face not in die.modifiers.rerolled])


def _dice(count: int) -> range:
    if count > MOST_DICE:
        raise too_large(MOST_DICE)
    return range(count)


class DiceSource(random.Random):
    """A source of chance that knows about dice. Subclasses force them, or try every one.

    This one is a 128-bit linear congruential generator, read from its top bits. Its whole state is
    `position`, so an action can be undone, and a game saved, at no cost.
    """

    __slots__ = ("position",)

    def __init__(self, seed: object = None) -> None:
        self.start_from(seed)

    def start_from(self, seed: object) -> None:
        if seed is None:
            self.position = random.SystemRandom().getrandbits(128)
        else:
            hashed = _HASH.copy()
            hashed.update(str(seed).encode())
            self.position = int.from_bytes(hashed.digest())

    def random(self) -> float:
        stepped = self.position * 0x2360ED051FC65DA44385DF649FCCF645 + 1
        self.position = position = stepped & 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF
        return (position >> 75) * 2.0**-53

    def roll(self, die: Die, count: int) -> Pool:
        if rolls := die._rolls.get(count):
            return rolls[floor(self.random() * len(rolls))]
        return die.throw(count, self.random)

    def reroll(self, die: Die, count: int) -> Pool:
        """A roll whose order matters, since each face goes to a die with tags of its own."""
        return self.roll(die, count)

    def below(self, count: int) -> int:
        """One of 0 to `count` - 1, for chance that is no die: a pick, or a step of a shuffle."""
        return floor(self.random() * count)

    def in_any_order(self, pile: Sequence[T]) -> tuple[T, ...]:
        cards = list(pile)
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return tuple(cards)

    def variable(self, rule: str, name: str, low: int | None, high: int | None) -> int | None:
        """The value of a ⦗N⦘ that the caller left out, if there is anybody to ask."""
        return None


def pick(choices: Sequence[T], rng: random.Random | None, where: str) -> T:
    count = len(choices or nothing(where))
    if isinstance(rng, DiceSource):
        return choices[rng.below(count)]
    return choices[int((rng.random() if rng else random.random()) * count)]


def shuffled(pile: Sequence[T], rng: DiceSource) -> tuple[T, ...]:
    return rng.in_any_order(pile) if len(pile) > 1 else tuple(pile)


def variable(
    given: int | None,
    address: str,
    low: int | None,
    high: int | None,
    rng: random.Random | None,
    where: str,
) -> int:
    """The ⦗N⦘ at `rule.N1`: as given, or else as the source of the dice supplies it."""
    if given is None and isinstance(rng, DiceSource):
        rule, _, name = address.partition(".")
        given = rng.variable(rule, name, low, high)
    if given is None:
        raise RuleError("missing-variable", where, {"name": address, "legal": span_text(low, high)})
    if not fits(given, low, high):
        raise out_of_range(address, given, span_text(low, high), where)
    return given


def fits(value: object, low: int | None, high: int | None) -> bool:
    """Whether this is a whole number in a range, whose ends may be open."""
    if isinstance(value, bool) or not isinstance(value, int):
        return False
    return between(value, low, high)


# --------------------------------------------------------------------------------------------------
# Putting a collection in order, taking from it, finding sets and runs, and counting passes.


Keyed: TypeAlias = tuple[*tuple[Any, ...], T]
"""The keys of an element, and then the element."""


def _keys(keyed: Keyed[T]) -> tuple[Any, ...]:
    return keyed[:-1]


def sorted_by(elements: Sequence[Keyed[T]]) -> tuple[T, ...]:
    return tuple([keyed[-1] for keyed in sorted(elements, key=_keys)])


def min_by(elements: Sequence[Keyed[T]], where: str = "") -> T:
    return min(elements or nothing(where), key=_keys)[-1]


def max_by(elements: Sequence[Keyed[T]], where: str = "") -> T:
    return max(elements or nothing(where), key=_keys)[-1]


def inside(number: int, name: str, low: int | None, high: int | None, where: str = "") -> int:
    if not between(number, low, high):
        raise out_of_range(name, number, span_text(low, high), where)
    return number


def element_at(elements: Sequence[T], position: int, where: str = "") -> T:
    """The first is at 1."""
    return elements[inside(position, "[…]", 1, len(elements or nothing(where)), where) - 1]


def sets(elements: Iterable[object]) -> tuple[int, ...]:
    """How many there are of each, most first."""
    return tuple(sorted(Counter(elements).values(), reverse=True))


def largest_set(elements: Iterable[object]) -> int:
    return max(Counter(elements).values(), default=0)


def longest_run(elements: Iterable[Any]) -> int:
    """Of numbers that go up by one, or items that follow one another in their list."""
    lengths: dict[Any, int] = {}
    for number in sorted({getattr(element, "rank", element) for element in elements}):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)


def passes(most: int | None, where: str) -> Iterator[int]:
    """For a loop in a rule, which has no game to count its steps."""
    yield from range(MOST_STEPS if most is None else min(most, MOST_STEPS))
    if most is None or most > MOST_STEPS:
        raise too_large(MOST_STEPS, where)


# --------------------------------------------------------------------------------------------------
# Running something once for every way that chance can fall.


class Fork(DiceSource):
    """A source of chance that follows one path through every choice, and then the next."""

    def __init__(self, asker: random.Random | None = None) -> None:
        super().__init__(0)
        self._asker = asker
        self._variables: dict[tuple[str, str], int | None] = {}
        self._path: list[list[int]] = []  # for each choice so far: the branch taken, of how many
        self._depth = 0
        self.ways = self.out_of = 1

    def branch(self, options: Sequence[T]) -> T:
        """Each of the options in turn, at no cost in chance: for a player's decisions."""
        if self._depth == len(self._path):
            self._path.append([0, len(options)])
        self._depth += 1
        return options[self._path[self._depth - 1][0]]

    def below(self, count: int) -> int:
        self.out_of *= count
        return self.branch(range(count))

    def roll(self, die: Die, count: int) -> Pool:
        if not die.is_plain or count < 2:
            return self.reroll(die, count)
        pool, ways = self.branch(_unordered_rolls(die.faces, count))
        self.ways *= ways
        self.out_of *= len(die.faces) ** count
        return pool

    def reroll(self, die: Die, count: int) -> Pool:
        return die.read(count, lambda faces: faces[self.below(len(faces))], tries=0)

    def variable(self, rule: str, name: str, low: int | None, high: int | None) -> int | None:
        if (rule, name) not in self._variables and isinstance(self._asker, DiceSource):
            self._variables[rule, name] = self._asker.variable(rule, name, low, high)
        return self._variables.get((rule, name))

    def advance(self) -> bool:
        """Turn to the next path. False when there is none."""
        while self._path and self._path[-1][0] + 1 == self._path[-1][1]:
            self._path.pop()
        if self._path:
            self._path[-1][0] += 1
        self._depth, self.ways, self.out_of = 0, 1, 1
        return bool(self._path)


@lru_cache(maxsize=64)
def _unordered_rolls(faces: Pool, count: int) -> list[tuple[Pool, int]]:
    """Each roll with its dice in order of face, and in how many ways it comes up."""
    sides = Counter(faces)
    if count > 1000 or comb(len(sides) + count - 1, count) * count > 10 * MOST_STEPS:
        raise too_large(MOST_STEPS)
    rolls = []
    for pool in combinations_with_replacement(sorted(sides), count):
        orders = factorial(count) // prod(map(factorial, Counter(pool).values()))
        rolls.append((pool, orders * prod(sides[face] for face in pool)))
    return rolls


def outcomes(
    run: Callable[[Fork], T], asker: random.Random | None = None
) -> Iterator[tuple[T, Fraction]]:
    """What `run` gives on each path, with that path's chance. It must do the same each time."""
    fork = Fork(asker)
    for _ in range(MOST_STEPS):
        yield run(fork), Fraction(fork.ways, fork.out_of)
        if not fork.advance():
            return
    raise too_large(MOST_STEPS)


def mean(run: Callable[[Fork], int | Fraction], asker: random.Random | None) -> Fraction:
    """The mean of a number, which for a truth value is its chance."""
    return sum((value * chance for value, chance in outcomes(run, asker)), Fraction())


# --------------------------------------------------------------------------------------------------
# Dice as values. One is held as its notation, such as `2d6+1`, and rolled wherever it is used.


Dice: TypeAlias = str

MOST_FACES = 100_000  # on one die
MOST_EXPLOSIONS = 100  # of one die
USUAL_EXPLOSIONS = 9  # for a bare `!`
_MOST_TERMS = 20  # sorts of dice in one value

TARGET = r"(?:[<>]=?|=)-?[0-9]+|[0-9]+"
_DIE = re.compile(
    r"d(?P<sides>[0-9]{1,6}|%|F|\{[-,0-9]+\})(?:(?<=d66)(?P<order>[ad])|!(?P<times>[0-9]{0,3})"
    rf"|(?P<explosion>!!|!p|xo|x)(?P<target>{TARGET})?|(?P<rerolls>(?:r[ro](?:{TARGET})?)*)"
    r"(?:min(?P<least>[0-9]+))?(?:max(?P<most>[0-9]+))?)"
)
_TERM = re.compile(
    r"\+(?P<count>[0-9]{0,5})(?P<die>d(?:\{[-,0-9]+\}|[<=>]-|[^-+k]){1,200})"
    r"(?P<keep>k[hl][0-9]{1,5})?|(?P<bonus>[-+][0-9]{1,100})(?![0-9d])"
)
NAMED_FACES = {
    "%": tuple(range(1, 101)),
    "F": (-1, 0, 1),
    "66": tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)),
}


class Term(NamedTuple):
    """Dice of one shape: the `4d6kh3` of `4d6kh3+1`."""

    number: int
    die: str
    keep: str = ""


def ends_of(target: str) -> tuple[int | None, int | None]:
    """The least and the greatest number that meet a target such as `>=8`, `<3` or `1`."""
    number = int(target.lstrip("<=>"))
    strict = "=" not in target
    if target[0] == "<":
        return None, number - strict
    return (number + strict, None) if target[0] == ">" else (number, number)


class NoSuchFaces(ValueError):
    """A modifier picks out none of a die's faces, or all."""


def _meeting(faces: Sequence[int], *targets: str) -> frozenset[int]:
    met = [{face for face in faces if between(face, *ends)} for ends in map(ends_of, targets)]
    if not all(met) or set(faces) == set().union(*met):
        raise NoSuchFaces
    return frozenset().union(*met)


def _modifiers(found: re.Match[str], faces: Sequence[int]) -> Modifiers:
    if found["order"]:
        return Modifiers(order=1 if found["order"] == "a" else -1)
    if sort := found["explosion"]:
        exploding = _meeting(faces, found["target"] or f"={max(faces)}")
        return Modifiers(exploding=exploding, penalty=int(sort == "!p"), apart="x" in sort)
    rerolls = dict.fromkeys(re.findall(r"r([ro])([^r]*)", found["rerolls"] or ""))
    if len(sorts := {sort for sort, _ in rerolls}) > 1:
        raise ValueError(found[0])
    targets = [target or f"={min(faces)}" for _, target in rerolls]
    least, most = (int(end) if end else None for end in (found["least"], found["most"]))
    if (least is not None and least > max(faces)) or (most is not None and most < min(faces)):
        raise NoSuchFaces
    return Modifiers(_meeting(faces, *targets), "o" in sorts, least, most)


@lru_cache(maxsize=64)
def die_named(notation: str) -> Die:
    """Raises `ValueError` for what is no die."""
    if not (found := _DIE.fullmatch(notation)):
        raise ValueError(notation)
    sides, times = found["sides"], found["times"]
    if sides in NAMED_FACES:
        faces: tuple[int, ...] | range = NAMED_FACES[sides]
    elif sides.isdigit():
        faces = range(1, int(sides) + 1)
    else:
        faces = tuple(map(int, sides[1:-1].split(",")))
    explosions = 0
    if times is not None or found["explosion"]:
        explosions = 1 if found["explosion"] == "xo" else int(times or USUAL_EXPLOSIONS)
    if not 1 <= len(faces) <= MOST_FACES or explosions > MOST_EXPLOSIONS:
        raise ValueError(notation)
    if sides == "66" and (found["explosion"] or found["rerolls"]):
        raise ValueError(notation)
    return Die("d66" if sides == "66" else notation, faces, explosions, _modifiers(found, faces))


@lru_cache(maxsize=1024)
def terms_of(dice: Dice) -> tuple[tuple[Term, ...], int]:
    """The dice, and the number that is added to them."""
    rest = dice if dice.startswith("-") else f"+{dice}"
    terms: list[Term] = []
    bonus = 0
    try:
        while rest:
            if not (found := _TERM.match(rest)) or len(terms) > _MOST_TERMS:
                raise ValueError(dice)
            if found["bonus"]:
                bonus += int(found["bonus"])
            else:
                die_named(found["die"])
                terms.append(Term(int(found["count"] or 1), found["die"], found["keep"] or ""))
            rest = rest[found.end() :]
    except ValueError:
        raise RuleError("not dice", "", {"value": repr(dice[:40])}) from None
    return tuple(terms), bonus


def is_dice(value: object) -> bool:
    try:
        return isinstance(value, str) and bool(terms_of(value))
    except RuleError:
        return False


def notation_of(terms: tuple[Term, ...], bonus: int, where: str = "") -> Dice:
    """One spelling for all that roll the same: like dice together, and the biggest first."""
    numbers: dict[str, int] = {}
    for term in terms:
        if not term.keep:
            numbers[term.die] = numbers.get(term.die, 0) + term.number
    merged = [*(Term(n, die) for die, n in numbers.items()), *(term for term in terms if term.keep)]
    merged = [term for term in merged if term.number > 0]
    if len(merged) > _MOST_TERMS:
        raise too_large(_MOST_TERMS, where)
    if sum(term.number for term in merged) > MOST_DICE:
        raise too_large(MOST_DICE, where)
    merged.sort(key=lambda term: (-die_named(term.die).top, term))
    dice = "+".join(f"{number if number > 1 else ''}{die}{keep}" for number, die, keep in merged)
    return f"{dice}{bonus:+}".lstrip("+") if bonus or not dice else dice


def dice_of(number: int, sides: int, where: str = "") -> Dice:
    if not 1 <= sides <= MOST_FACES:
        raise out_of_range("sides", sides, f"1~{MOST_FACES}", where)
    die = "d066" if sides == 66 else f"d{sides}"  # `d66` is two d6, read as tens and ones
    return notation_of((Term(number, die),), 0, where)


def combined(dice: Dice | int, more: Dice | int, where: str = "") -> Dice:
    (terms, bonus), (others, extra) = terms_of(str(dice)), terms_of(str(more))
    return notation_of(terms + others, bonus + extra, where)


def most_sides(dice: Dice) -> int:
    """Of its biggest die, or 0 if it is only a number."""
    return max((len(die_named(term.die).faces) for term in terms_of(dice)[0]), default=0)


def throw(dice: Dice, rng: random.Random | None) -> Pool:
    """What is added counts as part of the highest die, so the pool's sum is the total."""
    terms, bonus = terms_of(dice)
    pool: Pool = ()
    for number, die, keep in terms:
        faces = die_named(die).roll(number, rng)
        pool += (highest if keep[1] == "h" else lowest)(faces, int(keep[2:])) if keep else faces
    if not bonus:
        return pool
    best, *others = sorted(pool, reverse=True) or [0]
    return (best + bonus, *others)


# --------------------------------------------------------------------------------------------------
# What an engine can ask, and which answers are legal.


_OPEN_RANGE_TRIED = 10  # how many values of an open range a bot or a search considers


class Illegal(Exception):
    """Not an answer to this question."""


class Question:
    """The engine has stopped until `who` answers. `who` is None for the GM."""

    __slots__ = ("language", "rule", "text", "who")
    kind: ClassVar[str]

    language: str
    rule: str
    text: str
    who: Thing | None
    choices: Sequence[Any] = ()
    low: int | None = None
    high: int | None = None
    _labels: Mapping[Any, str] | None = None

    def label(self, choice: object) -> str:
        """A choice or an answer as a reader should see it."""
        if self._labels and isinstance(choice, list | tuple):
            return show([self.label(part) for part in choice], self.language)
        known = self._labels and isinstance(choice, str) and self._labels.get(choice)
        return known or show(choice, self.language)

    def accept(self, answer: Any) -> Any:
        """The answer as the rules hold it. Raises `Illegal`."""
        raise NotImplementedError

    def answers(self) -> Iterator[Any]:
        """Every legal answer; a few of them, where there is no end to them."""
        raise NotImplementedError

    def random_answer(self, rng: random.Random) -> Any:
        answers = list(self.answers())
        return answers[int(rng.random() * len(answers))]

    def legal(self) -> str:
        """The legal answers in words."""
        raise NotImplementedError

    def has_answer(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"<question for {self.who or 'the GM'}: {self.text}>"


def _find(answer: object, choices: Sequence[Any]) -> int:
    """Where an answer is among choices. An item may go by its id, and a die by its face."""
    near = None
    for index, choice in enumerate(choices):
        if choice is answer:
            return index
        if isinstance(choice, Item):
            same = choice.value == answer
        elif isinstance(answer, Item):
            same = choice == answer.value
        else:
            same = choice == answer and isinstance(choice, bool) == isinstance(answer, bool)
        if same and (near is None or tags_of(choice) == tags_of(answer)):
            near = index
    if near is None:
        raise Illegal
    return near


class OneOf(Question):
    __slots__ = ("_labels", "choices")
    kind = "one"

    def __init__(self, choices: Sequence[Any], labels: Mapping[Any, str] | None = None) -> None:
        self.choices = choices
        self._labels = labels

    def accept(self, answer: Any) -> Any:
        return self.choices[_find(answer, self.choices)]

    def answers(self) -> Iterator[Any]:
        return iter(self.choices)

    def random_answer(self, rng: random.Random) -> Any:
        return self.choices[floor(rng.random() * len(self.choices))]

    def legal(self) -> str:
        return show([self.label(choice) for choice in self.choices], self.language)

    def has_answer(self) -> bool:
        return bool(self.choices)


class Number(Question):
    __slots__ = ("high", "low")
    kind = "number"

    def __init__(self, low: int | None, high: int | None) -> None:
        self.low, self.high = low, high

    def accept(self, answer: Any) -> int:
        if not fits(answer, self.low, self.high):
            raise Illegal
        return int(answer)

    def _range(self) -> range:
        low, high = self.low, self.high
        if low is None:
            low = 0 if high is None else high - _OPEN_RANGE_TRIED + 1
        return range(low, low + _OPEN_RANGE_TRIED if high is None else high + 1)

    def answers(self) -> Iterator[int]:
        return iter(self._range())

    def random_answer(self, rng: random.Random) -> int:
        numbers = self._range()
        return numbers.start + int(rng.random() * (numbers.stop - numbers.start))

    def legal(self) -> str:
        if self.low is None and self.high is None:
            return said(self.language, "any number")
        return span_text(self.low, self.high)

    def has_answer(self) -> bool:
        return bool(self._range())


class Words(Question):
    __slots__ = ()
    kind = "text"

    def accept(self, answer: Any) -> str:
        if not isinstance(answer, str):
            raise Illegal
        return answer

    def answers(self) -> Iterator[str]:
        return iter(("A", "B", "C"))

    def legal(self) -> str:
        return said(self.language, "any text")


class Several(Question):
    """From `low` to `high` of the choices; with `repeats`, the same one as often as one likes."""

    __slots__ = ("_labels", "choices", "high", "low", "repeats")
    kind = "several"
    low: int

    def __init__(
        self,
        choices: Sequence[Any],
        low: int | None,
        high: int | None,
        repeats: bool = False,
        labels: Mapping[Any, str] | None = None,
    ) -> None:
        self._labels = labels
        self.choices, self.low, self.repeats = choices, max(low or 0, 0), repeats
        if not (repeats and choices):
            high = len(choices) if high is None else min(high, len(choices))
        self.high = high

    def accept(self, answer: Any) -> tuple[Any, ...]:
        wanted = answer if isinstance(answer, list | tuple) else [answer]
        if not fits(len(wanted), self.low, self.high):
            raise Illegal
        rest = list(self.choices)
        take = rest.__getitem__ if self.repeats else rest.pop
        return tuple([take(_find(part, rest)) for part in wanted])

    def answers(self) -> Iterator[tuple[Any, ...]]:
        choose = combinations_with_replacement if self.repeats else combinations
        for size in Number(self.low, self.high).answers():
            yield from choose(self.choices, size)

    def random_answer(self, rng: random.Random) -> tuple[Any, ...]:
        rest = list(self.choices)
        take = rest.__getitem__ if self.repeats else rest.pop
        size = Number(self.low, self.high).random_answer(rng)
        return tuple([take(int(rng.random() * len(rest))) for _ in range(size)])

    def legal(self) -> str:
        choices = self.label(list(self.choices))
        return said(self.language, "several", many=span_text(self.low, self.high), choices=choices)

    def has_answer(self) -> bool:
        return self.high is None or self.low <= self.high


class Faces(Question):
    """Real dice. The answer has a face for each die in the order rolled; None rolls for you."""

    __slots__ = ("count", "die")
    kind = "dice"

    def __init__(self, die: Die, count: int) -> None:
        self.die, self.count = die, count

    def accept(self, answer: Any) -> Pool | None:
        if answer is not None:
            answer = tuple(answer) if isinstance(answer, list | tuple) else (answer,)
            self.pool(answer)
        return answer  # type: ignore[no-any-return]

    def pool(self, faces: Pool) -> Pool:
        rest = list(faces)

        def next_face(possible: Pool) -> int:
            if not rest or type(rest[0]) is not int or rest[0] not in possible:
                raise Illegal
            return rest.pop(0)

        pool = self.die.read(self.count, next_face)
        if rest:
            raise Illegal
        return pool

    def answers(self) -> Iterator[None]:
        yield None

    def legal(self) -> str:
        return said(self.language, "dice", dice=f"{self.count}{self.die.notation}")


# --------------------------------------------------------------------------------------------------
# An engine's table of contents: what the runtime must know of a book to run it.


ASK: Any = ...
"""In place of an argument: ask for it."""

Bounds = tuple[int | None, int | None]


def index_id(key: Item | int) -> str:
    """What a save or a view calls one entry of a field with an index."""
    return key.value if isinstance(key, Item) else str(key)


def moved_to(address: str, moves: Mapping[str, str]) -> str:
    """What is at an old address now, after each rename of it or of what it is part of."""
    for old, new in moves.items():
        if f"{address}.".startswith(f"{old}."):
            address = new and new + address[len(old) :]
    return address


class State:
    """Each engine's subclass has an attribute for each kind, `the` and option, and no more."""

    current: Any = None


@dataclass(frozen=True, eq=False)
class Field:
    """A field of a kind, or an option."""

    id: str
    attribute: str
    label: str
    holds: type
    shape: Literal["one", "maybe", "set", "pile", "pool"] = "one"
    index: type[Item] | range | None = None
    bounds: Callable[..., Bounds] | None = None
    """Of a number. It is given the thing (for an option, the play), and the index if any."""
    derived: bool = False
    clock: bool = False
    dice: bool = False
    seen: Callable[[Any, Any], bool] | None = None
    """For a secret: given the thing and a viewer."""
    replaced: bool = False
    quiet: bool = False
    """Bookkeeping: it has no label, in a kind whose other fields have. No reader is shown it."""

    def read(self, thing: object) -> Any:
        """The value, or with an index a dict of them."""
        value = getattr(thing, self.attribute)
        if self.derived and self.index:
            return {item: value(item) for item in self.index}
        return value

    def is_seen(self, thing: Thing, viewer: Thing | None) -> bool:
        return self.seen is None or (viewer is not None and self.seen(thing, viewer))

    def holds_value(self, value: object) -> bool:
        """Whether a value is of this field's type. Its range is another matter."""
        if self.shape in ("set", "pile", "pool"):
            return isinstance(value, tuple) and all(map(self._holds_one, value))
        return self._holds_one(value) or (value is None and self.shape == "maybe")

    def _holds_one(self, value: object) -> bool:
        if self.dice:
            return is_dice(value)
        return fits(value, None, None) if self.holds is int else isinstance(value, self.holds)


@dataclass(frozen=True, eq=False)
class Kind:
    things: type[Thing]
    fields: tuple[Field, ...]

    @property
    def attribute(self) -> str:
        """Where the state has its things, or its one thing."""
        return self.things._attributes[0]

    @cached_property
    def stored(self) -> Mapping[str, Field]:
        return {field.id: field for field in self.fields if not field.derived}

    def members(self, state: State) -> tuple[Thing, ...]:
        """Without those of the kinds that extend it."""
        found = getattr(state, self.attribute)
        if self.things.__subclasses__():
            return tuple([thing for thing in found if type(thing) is self.things])
        return (found,) if self.things._single else found


@dataclass(frozen=True, eq=False)
class Action:
    id: str
    take: Callable[..., Any]
    """Given the play and every argument, with `...` for any that is to be asked."""
    parameters: tuple[str, ...] = ()
    """Its variables come last."""
    by_seat: bool = False
    """Whether its first parameter is a player, who must then be the current one."""
    certain: bool = False
    """Whether `Contents.candidates` has already tried everything that could refuse it."""

    def __repr__(self) -> str:
        return f"<action {self.id}>"


Candidate = tuple[Action, tuple[Any, ...]]


@dataclass(frozen=True, eq=False)
class Seats:
    kind: str
    fewest: int
    most: int
    team: str | None = None
    score: str | None = None
    measure: str | None = None


@dataclass(frozen=True, eq=False)
class Contents:
    book: str
    language: str
    state: Callable[[Any], State]
    labels: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Of mechanics and periods by id, and of parameters as `action.parameter`."""
    lists: Mapping[str, type[Item]] = dataclasses.field(default_factory=dict)
    kinds: Mapping[str, Kind] = dataclasses.field(default_factory=dict)
    options: Mapping[str, Field] = dataclasses.field(default_factory=dict)
    actions: Mapping[str, Action] = dataclasses.field(default_factory=dict)
    seats: Seats | None = None
    start: Action | None = None
    candidates: Callable[[Any], list[Candidate]] = lambda play: []
    """The moves that pass their leading `require` lines."""
    react: Callable[[Any], str | None] = lambda play: None
    """Runs the first `when` trigger whose condition holds, and gives its id."""
    moved: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Names that older saves use, each with the one that followed it."""

    def label(self, id: str) -> str:
        return self.labels.get(id) or id.rpartition(".")[2].replace("_", " ")

    def things(self, state: State) -> Iterator[Thing]:
        for kind in self.kinds.values():
            yield from kind.members(state)

    @cached_property
    def list_ids(self) -> Mapping[type[Item], str]:
        return {items: id for id, items in self.lists.items()}


# --------------------------------------------------------------------------------------------------
# The account of one action: which rule did what, and who may read of it.


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    """action, roll, answer, change, new, delete, exception, modifier, trigger, say, end or win."""
    rule: str
    """The id of the rule that did it."""
    text: str
    beats: tuple[str, ...] = ()
    """For an exception: the rule that it took the place of, then exceptions that applied too."""

    def __str__(self) -> str:
        return self.text


def field_label(contents: Contents, thing: Thing, id: str, index: Item | int | None = None) -> str:
    """As in "Ari's stress", or for a `the` only "heat"."""
    label = contents.kinds[thing._kind].stored[id].label
    label = label if index is None else f"{label} ({show(index, contents.language)})"
    if thing._single:
        return label
    return said(contents.language, "field", who=thing.label, field=label)


def move_label(contents: Contents, action: str, arguments: Sequence[object]) -> str:
    label, given = contents.label(action), [value for value in arguments if value is not ...]
    if not given:
        return label
    return said(contents.language, "action", rule=label, arguments=show(given, contents.language))


class Trace:
    def __init__(self, contents: Contents, seats: tuple[Thing, ...]) -> None:
        self._contents = contents
        self._seats = seats
        self.entries: list[Entry] = []
        # By position: who may read a secret entry, and what the others read in its place.
        self._secrets: dict[int, tuple[Sequence[Thing | None], str | None]] = {}
        self.screens: list[Sequence[Thing | None]] = []
        """Who may see dice while a private roll is being made, innermost last."""
        self.arguments: tuple[object, ...] = ()
        self._values: dict[int, Any] = {}  # by position: the dice of a roll, or an answer

    def seen_by(self, viewer: Thing | None) -> list[Entry]:
        """What a player may read, or with None an onlooker."""
        seen = []
        for position, entry in enumerate(self.entries):
            readers, cover = self._secrets.get(position, ((viewer,), None))
            if viewer in readers:
                seen.append(entry)
            elif cover:
                seen.append(replace(entry, text=cover))
        return seen

    def values_seen(self, viewer: Thing, kind: str) -> list[Any]:
        """The dice of each `roll`, or each `answer`, that a player may read of."""
        return [
            value
            for position, value in self._values.items()
            if self.entries[position].kind == kind
            and viewer in self._secrets.get(position, ((viewer,),))[0]
        ]

    def note(self, kind: str, rule: str, saying: str, /, **blanks: object) -> None:
        self.entries.append(Entry(kind, rule, self._said(saying, **blanks)))

    def _said(self, saying: str, /, **blanks: object) -> str:
        language = self._contents.language
        return said(language, saying, **{key: show(blanks[key], language) for key in blanks})

    def say(self, rule: str, text: str) -> None:
        self.entries.append(Entry("say", rule, text))

    def acted(self, action: str, arguments: Sequence[object]) -> None:
        """The first entry, said again whenever an argument is understood better."""
        self.arguments = tuple(arguments)
        self.entries[:1] = [Entry("action", action, move_label(self._contents, action, arguments))]

    def rolled(self, rule: str, pool: Pool) -> None:
        if self.screens:
            self._secrets[len(self.entries)] = self.screens[-1], self._said("private roll")
        self._values[len(self.entries)] = pool
        self.note("roll", rule, "roll", dice=pool)

    def checked(self, rule: str, text: str) -> None:
        """What dice were held against. It is for those who have seen every roll and answer."""
        entry = Entry("check", rule, text)
        rolls = [at for at in self._values if self.entries[at].kind == "roll"]
        if rolls and entry not in self.entries[rolls[-1] :]:
            private = [self._secrets[at][0] for at in self._values if at in self._secrets]
            if private:
                readers = [seat for seat in self._seats if all(seat in some for some in private)]
                self._secrets[len(self.entries)] = readers, None
            self.entries.append(entry)

    def hide(self, *readers: Thing) -> None:
        """Show dice to these alone, until the caller pops `screens`."""
        self.screens.append(readers)

    def hide_like(self, thing: Thing, id: str) -> None:
        """The same, for dice that go straight into a secret field."""
        field = self._contents.kinds[thing._kind].stored[id]
        self.hide(*[seat for seat in self._seats if field.is_seen(thing, seat)])

    def triggered(self, rule: str) -> None:
        self.note("trigger", rule, "trigger", rule=self._contents.label(rule))

    def answered(self, question: Question, answer: object) -> None:
        who = question.who or self._said("gm")
        blanks = {"who": who, "question": question.text, "answer": question.label(answer)}
        if question.who in self._seats:
            self._secrets[len(self.entries)] = (question.who,), None
        self._values[len(self.entries)] = answer
        self.note("answer", question.rule, "answer", **blanks)

    def modified(self, rule: str, amount: Any) -> None:
        signed = f"+{amount}" if amount >= 0 else str(amount)
        text = self._said("modifier", rule=self._contents.label(rule), amount=signed)
        self.entries.append(Entry("modifier", rule, text))

    def prevailed(self, rule: str, event: str, rivals: Mapping[str, bool]) -> None:
        """An exception applied. `rivals` are those that it beats, and whether they applied too."""
        verb, _, address = event.partition(" ")
        plain = self._contents.label(event)
        if address:
            kind, _, id = address.partition(".")
            plain = self._said(verb, field=self._contents.kinds[kind].stored[id].label)
        beaten = [name for name, applies in rivals.items() if applies]
        labels = [plain, *map(self._contents.label, beaten)]
        text = self._said("exception", rule=self._contents.label(rule), beaten=labels)
        entry = Entry("exception", rule, text, (event, *beaten))
        if entry not in self.entries[-1:]:  # one rule may be read many times in a row
            self.entries.append(entry)

    def changed(
        self, rule: str, thing: Thing, id: str, old: Any, new: Any, index: Item | int | None = None
    ) -> None:
        field = self._contents.kinds[thing._kind].stored[id]
        if field.quiet:
            return
        what = field_label(self._contents, thing, id, index)
        several = isinstance(old, tuple)
        if several and field.seen and len(old) == len(new) > 1:
            text = self._said("shuffled", what=what)  # even if by luck the order is the same
        elif several and (changes := _difference(field, old, new, self._contents.language)):
            text = self._said("contents", what=what, changes=changes)
        elif old != new:
            text = self._said("change", what=what, old=old, new=new)
        else:
            return
        if field.seen:
            readers = [seat for seat in self._seats if field.seen(thing, seat)]
            cover = None
            if several and len(old) != len(new):
                cover = self._said("change", what=what, old=len(old), new=len(new))
            self._secrets[len(self.entries)] = readers, cover
        self.entries.append(Entry("change", rule, text))


def _difference(field: Field, old: tuple[Any, ...], new: tuple[Any, ...], language: str) -> str:
    less = without_dice if field.shape == "pool" else without
    changes = {"−": less(old, new), "+": less(new, old)}
    return " ".join(f"{sign} {show(some, language)}" for sign, some in changes.items() if some)


# --------------------------------------------------------------------------------------------------
# The state of one game and the ways that rules change it, each of which can be undone.


S = TypeVar("S", bound=State)
Made = TypeVar("Made", bound=Thing)


class StateStore(Generic[S]):
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.state: S = contents.state(self)  # type: ignore[assignment]
        self.seats: tuple[Any, ...] = ()
        self.winners: tuple[Any, ...] | None = None
        self.limits: dict[str, dict[tuple[object, ...], int]] = {}
        self.made = 0
        # What each write replaced: an object and its attribute, or a dict and its key.
        self.journal: list[tuple[Any, Any, object]] = []
        self.trace: Trace | None = None
        self.during: list[str] = []
        self.stirred = False  # whether anything that a `when` reads has changed
        self.steps = 0

    def put(self, owner: object, attribute: str, value: object) -> None:
        self.journal.append((owner, attribute, getattr(owner, attribute)))
        setattr(owner, attribute, value)

    def undo(self, length: int) -> None:
        """Take back every write since the journal was this long."""
        journal = self.journal
        for owner, key, old in reversed(journal[length:]):
            if type(owner) is dict:
                owner[key] = old
            else:
                setattr(owner, key, old)
        del journal[length:]

    # Things.

    def add(self, thing: Made, rule: str) -> Made:
        """Bring a new thing into the game."""
        state = self.state
        for attribute in thing._attributes:
            others = getattr(state, attribute)
            if len(others) >= MOST_THINGS:
                raise too_large(MOST_THINGS)
            self.journal.append((state, attribute, others))
            setattr(state, attribute, (*others, thing))
        self.journal += (self, "made", self.made), (thing, "_home", None)
        thing.id = self.made = self.made + 1
        thing._home = self
        self.stirred |= thing._stirs
        if self.trace:
            self.trace.note("new", rule, "new", kind=thing._label, who=thing)
        return thing

    def delete(self, things: Iterable[Thing], rule: str) -> None:
        state, waiting = self.state, [*things]
        for thing in waiting:
            if thing._home is not self:
                continue
            self.journal.append((thing, "_home", self))
            thing._home = None
            for attribute in thing._attributes:
                rest = [*getattr(state, attribute)]
                rest.remove(thing)
                self.put(state, attribute, tuple(rest))
            self.stirred |= thing._stirs
            waiting += thing._leave()
            if self.trace:
                self.trace.note("delete", rule, "delete", who=thing)

    def drop(self, gone: Thing, holder: Thing, attribute: str) -> None:
        """Take a deleted thing out of a field that holds it."""
        old = getattr(holder, attribute)
        if isinstance(old, dict):
            self.put(holder, attribute, {key: _less(held, gone) for key, held in old.items()})
        else:
            self.put(holder, attribute, _less(old, gone))

    # Refusals.

    def refusal(self, rule: str, reason: str = "") -> Refused:
        language = self.contents.language
        reason = reason or said(language, "unmet")
        return Refused(
            rule, said(language, "refused", rule=self.contents.label(rule), reason=reason)
        )

    def refusal_saying(self, rule: str, saying: str, /, **blanks: object) -> Refused:
        language = self.contents.language
        shown = {key: show(value, language) for key, value in blanks.items()}
        return self.refusal(rule, said(language, saying, **shown))

    def short(
        self,
        rule: str,
        thing: Thing,
        id: str,
        has: int,
        amount: int,
        index: Item | int | None = None,
    ) -> Refused:
        what = field_label(self.contents, thing, id, index)
        return self.refusal_saying(rule, "short", what=what, has=has, amount=amount)

    def less(
        self, rule: str, thing: Thing, id: str, held: tuple[Any, ...], wanted: tuple[Any, ...]
    ) -> tuple[Any, ...]:
        """What a field holds once some of it is taken out, all of which must be there."""
        if type(held) is not tuple and isinstance(held, LazyPile):
            rest = held.less(wanted)
        elif len(wanted) == 1 and not isinstance(wanted[0], int) and wanted[0] in held:
            kept = [*held]
            kept.remove(wanted[0])
            return tuple(kept)
        else:
            rest = (without_dice if held and isinstance(held[0], int) else without)(held, wanted)
        if len(rest) + len(wanted) != len(held):
            what = field_label(self.contents, thing, id)
            raise self.refusal_saying(rule, "absent", what=what, missing=wanted)
        return rest

    # Periods.

    def limit(
        self, rule: str, period: str, key: tuple[object, ...], most: int, points: int = 1
    ) -> None:
        counts = self.limits.setdefault(period, {})
        used = counts.get(key, 0)
        if used + points > most:
            raise self.refusal_saying(rule, "limit", most=most, period=self.contents.label(period))
        self.journal.append((counts, key, used))
        counts[key] = used + max(points, 0)

    def close(self, period: str, rule: str) -> None:
        """Clear a period's limits, once its triggers have run."""
        if counts := self.limits.get(period):
            self.journal.append((self.limits, period, counts))
            self.limits[period] = {}
        if self.trace:
            self.trace.note("end", rule, "end", period=self.contents.label(period))

    # Triggers, and bounds on work.

    def enter(self, rule: str) -> None:
        """Note that a rule is running. The caller pops it from `during`."""
        if len(self.during) >= MOST_NESTING:
            raise self._loop([name for name in self.during if self.during.count(name) > 1])
        self.during.append(rule)

    def settle(self) -> None:
        """Run `when` triggers until none applies."""
        fired: list[str] = []
        while self.winners is None and (name := self.contents.react(self)):
            fired.append(name)
            if len(fired) > MOST_TRIGGERS:
                raise self._loop(fired[MOST_TRIGGERS // 2 :])
        self.stirred = False

    def _loop(self, names: Sequence[str]) -> RuleError:
        if not names:
            return too_large(MOST_NESTING)
        return RuleError("trigger-loop", "", {"names": ", ".join(distinct(names))})

    def spend(self, steps: int, where: str) -> int:
        self.steps += max(steps, 0)
        if self.steps > MOST_STEPS:
            raise too_large(MOST_STEPS, where)
        return steps

    # Seats.

    def seat(self, players: tuple[Thing, ...]) -> None:
        self.seats = players
        for player, following in zip(players, players[1:] + players[:1], strict=True):
            player._next = following

    def next_seat(self, seat: Made, among: Sequence[Made], where: str) -> Made:
        seats: tuple[Made, ...] = self.seats  # numbered from 1
        for following in seats[seat.id :] + seats[: seat.id]:
            if following in among:
                return following
        return nothing(where)

    def sees(self, viewer: Thing, thing: Thing, id: str) -> bool:
        fields = self.contents.kinds[thing._kind].fields
        return all(field.is_seen(thing, viewer) for field in fields if field.id == id)

    def pass_turn(self, seat: Thing, rule: str) -> None:
        state = self.state
        self.journal.append((state, "current", state.current))
        state.current = seat
        if self.trace:
            self.trace.note("change", rule, "turn", who=seat)

    def win(self, winners: Sequence[Thing], rule: str) -> None:
        if self.winners is None:
            self.journal.append((self, "winners", None))
            self.winners = distinct(winners) if len(winners) > 1 else tuple(winners)
            if self.trace:
                self.trace.note("win", rule, "win" if self.winners else "draw", who=self.winners)


def _less(value: object, gone: Thing) -> object:
    if isinstance(value, tuple):
        return tuple([held for held in value if held is not gone])
    return None if value is gone else value


# --------------------------------------------------------------------------------------------------
# Taking actions: all or nothing, stopping at questions.
#
# An action is an ordinary function. At a question with no answer it is abandoned where it stands,
# so that the state shows how far it got. When the answer comes, it is undone and run again with the
# answers so far. The dice are wound back too, so it retraces its steps exactly; and an unfinished
# action can be saved as no more than its arguments and its answers.


class Stop(Exception):
    """The action can go no further for now."""


class Mark(NamedTuple):
    """A moment that play can be wound back to."""

    writes: int
    dice: int
    stirred: bool


class Unfinished(NamedTuple):
    action: Action
    arguments: tuple[Any, ...]
    answers: list[tuple[str, Any]]
    """Each with the rule that asked."""
    start: Mark


class _GameDice(DiceSource):
    """What rules roll with in a game: its own source or real dice. Each roll is traced."""

    __slots__ = ("_play",)

    def __init__(self, play: Play[Any]) -> None:
        self._play = play

    def roll(self, die: Die, count: int, ordered: bool = False) -> Pool:
        play = self._play
        if count < 1:
            return ()
        if play.trying:
            raise Stop
        if not (play.real_dice and (pool := self._typed_in(die, count))):
            pool = play.dice.reroll(die, count) if ordered else play.dice.roll(die, count)
        if play.trace:
            play.trace.rolled(play.acting, pool)
        return pool

    def _typed_in(self, die: Die, count: int) -> Pool | None:
        play, question = self._play, Faces(die, count)
        text = said(play.contents.language, "faces", dice=f"{count}{die.notation}")
        screens = play.trace.screens if play.trace else ()
        roller = screens[-1][0] if screens and len(screens[-1]) == 1 else play.actor
        faces = play.ask(play.acting, roller, text, question)
        return None if faces is None else question.pool(faces)

    def reroll(self, die: Die, count: int) -> Pool:
        return self.roll(die, count, ordered=True)

    def below(self, count: int) -> int:
        if self._play.trying:
            raise Stop
        return self._play.dice.below(count)

    def in_any_order(self, pile: Sequence[T]) -> tuple[T, ...]:
        if self._play.trying:
            raise Stop
        return self._play.dice.in_any_order(pile)

    def variable(self, rule: str, name: str, low: int | None, high: int | None) -> int | None:
        answer: int = self._play.argument(..., rule, name, self._play.actor, Number(low, high))
        return answer


def trace_of(rng: object) -> Trace | None:
    """The trace of the game that dice are being rolled in, for a rule with no other tie to it."""
    return rng._play.trace if isinstance(rng, _GameDice) else None


class Play(StateStore[S]):
    def __init__(self, contents: Contents, dice: DiceSource, tracing: bool = False) -> None:
        super().__init__(contents)
        self.dice = dice
        self.rng: DiceSource = _GameDice(self)
        self.tracing = tracing
        self.real_dice = False
        self.answerer: Callable[[Question], object] | None = None
        """Answers questions as they come, so that no action has to stop and be run again."""
        self.rewindable = False
        """Keeps the journal from action to action, for a search to `rewind`."""
        self.trying = False
        self.question: Question | None = None
        self.unfinished: Unfinished | None = None
        self.last_trace: Trace | None = None
        self.result: Any = None
        self.acting = ""
        self._arguments: tuple[Any, ...] = ()
        self._answers: list[tuple[str, Any]] = []
        self._asked = 0

    @property
    def actor(self) -> Thing | None:
        """Who is taking the action in progress. None is the GM."""
        first = self._arguments[0] if self._arguments and not self.seats else self.state.current
        return first if isinstance(first, Thing) else None

    def mark(self) -> Mark:
        return Mark(len(self.journal), self.dice.position, self.stirred)

    def rewind(self, mark: Mark) -> None:
        self.undo(mark.writes)
        self.dice.position, self.stirred = mark.dice, mark.stirred
        self.question = self.unfinished = None

    def start(self, action: Action, arguments: tuple[Any, ...]) -> Question | None:
        """Take an action, if it is the time for one and the player's turn."""
        if self.question:
            raise self.refusal_saying(action.id, "waiting", question=self.question.text)
        if self.winners is not None:
            raise self.refusal_saying(action.id, "over")
        if action.by_seat and arguments[0] is not self.state.current:
            if arguments[0] is not ...:
                raise self.refusal_saying(action.id, "out of turn", who=self.state.current)
            arguments = (self.state.current, *arguments[1:])
        return self.run(action, arguments, [])

    def run(
        self, action: Action, arguments: tuple[Any, ...], answers: list[tuple[str, Any]]
    ) -> Question | None:
        """Run an action as far as these answers go. Any exception leaves the game as it was."""
        writes, dice, stirred = len(self.journal), self.dice.position, self.stirred
        self.acting, self._arguments, self._answers = action.id, arguments, answers
        self._asked = self.steps = 0
        if self.tracing:
            self.trace = Trace(self.contents, self.seats)
            self.trace.acted(action.id, arguments)
        try:
            result = action.take(self, *arguments)
            if self.stirred:
                self.settle()
        except Stop:
            self.unfinished = Unfinished(action, arguments, answers, Mark(writes, dice, stirred))
            result = None
        except BaseException as error:
            self.rewind(Mark(writes, dice, stirred))
            self.trace = None
            if isinstance(error, RecursionError):  # a very long chain of triggers
                raise too_large(sys.getrecursionlimit()) from None
            raise
        else:
            if not self.rewindable:
                self.journal.clear()
        self.result, self.last_trace, self.trace = result, self.trace, None
        return self.question

    def answer(self, answer: object) -> Question | None:
        if not (self.question and self.unfinished):
            raise Refused("", said(self.contents.language, "not asked"))
        given = (self.question.rule, self._accepted(self.question, answer))
        action, arguments, answers, start = self.unfinished
        self.rewind(start)
        return self.run(action, arguments, [*answers, given])

    def cancel(self) -> None:
        if self.unfinished and self.unfinished.action is not self.contents.start:
            self.rewind(self.unfinished.start)
            self.last_trace = None

    def moves(self) -> list[Candidate]:
        if self.question or self.winners is not None:
            return []
        candidates = self.contents.candidates(self)
        return [move for move in candidates if move[0].certain or not self.objection(*move)]

    def objection(self, action: Action, arguments: tuple[Any, ...]) -> Refused | None:
        """Try an action as far as its first question or roll, and say what refuses it."""
        start, self.trying, self.steps = self.mark(), True, 0
        self.acting, self._arguments = action.id, arguments
        try:
            action.take(self, *arguments)
        except Refused as refusal:
            return refusal
        except (Stop, RuleError, RecursionError):  # a fault should show when the move is made
            pass
        finally:
            self.trying = False
            self.rewind(start)
        return None

    # Asking.

    def ask(self, rule: str, who: Thing | None, text: str, question: Question) -> Any:
        question.rule, question.who, question.text = rule, who, text
        question.language = self.contents.language
        choices = question.choices if type(question) is OneOf else ()
        if not (choices or question.has_answer()):
            raise self.refusal_saying(rule, "no answer", question=text)
        if self.trying:
            raise Stop
        if self._asked < len(self._answers):
            asked_by, answer = self._answers[self._asked]
            if asked_by != rule:  # only in a save from before the rulebook was edited
                raise self.refusal(rule)
            answer = self._accepted(question, answer)
        elif self.answerer:
            answer = self.answerer(question)
            for choice in choices:
                if choice is answer:
                    break  # nearly always, and much quicker to see here
            else:
                answer = self._accepted(question, answer)
            self._answers.append((rule, answer))
        else:
            self.question = question
            raise Stop
        self._asked += 1
        if self.trace and not isinstance(question, Faces):
            self.trace.answered(question, answer)
        return answer

    def argument(
        self, given: object, rule: str, name: str, who: Thing | None, question: Question
    ) -> Any:
        """An argument of an action: checked if it is given, and asked for if it is `...`."""
        language, label = self.contents.language, self.contents.label
        text = said(language, "argument", rule=label(rule), name=label(f"{rule}.{name}"))
        if given is ...:
            return self.ask(rule, who, text, question)
        question.rule, question.text, question.language = rule, text, language
        value = self._accepted(question, given)
        if self.trace and rule == self.acting:  # an item may have been given by its id
            self._arguments = tuple(value if old is given else old for old in self._arguments)
            self.trace.acted(rule, self._arguments)
        return value

    def _accepted(self, question: Question, answer: object) -> Any:
        try:
            return question.accept(answer)
        except Illegal:
            blanks = {"answer": question.label(answer), "legal": question.legal()}
            raise self.refusal_saying(
                question.rule, "illegal", question=question.text, **blanks
            ) from None


# --------------------------------------------------------------------------------------------------
# A game as JSON: all of it for a save, or what one player may see.


SAVE_FORMAT = "rulewright-save"
SAVE_VERSION = 1


def _encoded(value: object, contents: Contents) -> Any:
    """A value that says what it is, so that it can be read whatever its field has become."""
    if isinstance(value, Item):
        return {"item": f"{contents.list_ids[type(value)]}.{value.value}"}
    if isinstance(value, Thing):
        return {"thing": value.id}
    if isinstance(value, TaggedDie):
        return {"face": int(value), "tags": _encoded(value.tags, contents)}
    if isinstance(value, tuple):
        return [_encoded(part, contents) for part in value]
    if isinstance(value, dict):
        return {"each": {index_id(key): _encoded(part, contents) for key, part in value.items()}}
    return value


def saved(play: Play[Any], kept: dict[str, Any]) -> dict[str, Any]:
    """The game as a save. `kept` is what an earlier save held that the rulebook has no use for."""
    if not (unfinished := play.unfinished):
        return _saved_between_actions(play, kept)
    action, arguments, answers, start = unfinished
    play.rewind(start)
    try:
        data = _saved_between_actions(play, kept)
    finally:
        play.run(action, arguments, answers)
    given = zip(action.parameters, arguments, strict=True)
    encoded = partial(_encoded, contents=play.contents)
    data["unfinished"] = {
        "action": action.id,
        "arguments": {name: encoded(value) for name, value in given if value is not ...},
        "answers": [{"rule": rule, "answer": encoded(answer)} for rule, answer in answers],
    }
    return data


def _saved_between_actions(play: Play[Any], kept: dict[str, Any]) -> dict[str, Any]:
    contents, state = play.contents, play.state

    def values(owner: object, fields: Mapping[str, Field]) -> dict[str, Any]:
        return {id: _encoded(field.read(owner), contents) for id, field in fields.items()}

    left = kept.get("fields", {})
    things = [
        {"id": thing.id, "kind": id, "fields": values(thing, kind.stored) | left.get(thing.id, {})}
        for id, kind in contents.kinds.items()
        for thing in kind.members(state)
    ]
    limits = [
        {"period": period, "limit": key[0], "keys": _encoded(key[1:], contents), "used": used}
        for period, counts in play.limits.items()
        for key, used in counts.items()
        if used and not any(isinstance(part, Thing) and part._home is not play for part in key)
    ]
    return {
        "format": SAVE_FORMAT,
        "version": SAVE_VERSION,
        "book": contents.book,
        "options": values(state, contents.options) | kept.get("options", {}),
        "dice": f"{play.dice.position:032x}",
        "real_dice": play.real_dice,
        "made": play.made,
        "things": sorted(things + kept.get("things", []), key=lambda thing: thing["id"]),
        "current": state.current and state.current.id,
        "winners": None if play.winners is None else [seat.id for seat in play.winners],
        "limits": sorted(limits + kept.get("limits", []), key=repr),
        "unfinished": None,
        "set_aside": kept.get("set_aside", []),
    }


def plain(value: object) -> Any:
    """A value as JSON, with items and things as their ids."""
    if isinstance(value, Item):
        return value.value
    if isinstance(value, Thing):
        return value.id
    if isinstance(value, tuple):
        return [plain(part) for part in value]
    if isinstance(value, dict):
        return {index_id(key): plain(part) for key, part in value.items()}
    return value if value is None or isinstance(value, int | str) else str(value)


def viewed(play: Play[Any], viewer: Thing | None) -> dict[str, Any]:
    """What a player may see, or with None an onlooker. Items and things go by their ids."""
    things: dict[str, list[dict[str, Any]]] = {}
    for id, kind in play.contents.kinds.items():
        things[id] = []
        for thing in kind.members(play.state):
            fields, sizes = {}, {}
            for field in kind.fields:
                if field.replaced:
                    continue
                if field.is_seen(thing, viewer):
                    fields[field.id] = plain(field.read(thing))
                elif not field.derived and isinstance(value := field.read(thing), tuple):
                    sizes[field.id] = len(value)
            things[id].append({"id": thing.id, "fields": fields, "sizes": sizes})
    return {
        "you": plain(viewer),
        "current": plain(play.state.current),
        "winners": plain(play.winners),
        "things": things,
    }


# --------------------------------------------------------------------------------------------------
# Setting up a new game: its options, its players, and the things that there is one of.


def set_option(play: Play[Any], option: Field, value: object) -> None:
    if issubclass(option.holds, Item) and option.shape == "one":
        try:
            value = OneOf(list(option.holds)).accept(value)
        except Illegal:
            legal = ", ".join(item.value for item in option.holds)
            raise out_of_range(option.id, value, legal) from None
    if option.bounds and not fits(value, *option.bounds(play)):
        raise out_of_range(option.id, value, span_text(*option.bounds(play)))
    if not option.holds_value(value):
        legal = {bool: "on / off", int: "number", str: "text"}.get(option.holds, option.shape)
        raise out_of_range(option.id, value, legal)
    setattr(play.state, option.attribute, value)


def set_up(
    play: Play[Any], players: int | Sequence[str] | None, options: Mapping[str, object]
) -> None:
    """Everything short of the `at start` triggers."""
    contents = play.contents
    for id, value in options.items():
        if value is not None:
            set_option(play, contents.options[id], value)
    if seats := contents.seats:
        players = seats.fewest if players is None else players
        count = players if isinstance(players, int) else len(players)
        if isinstance(players, str) or not fits(count, seats.fewest, seats.most):
            raise out_of_range("players", players, span_text(seats.fewest, seats.most))
        things = contents.kinds[seats.kind].things
        names = [""] * count if isinstance(players, int) else players
        for name in names:
            play.add(things(play), "").name = name
        play.seat(contents.kinds[seats.kind].members(play.state))
        play.state.current = play.seats[0]
    elif players is not None:
        raise out_of_range("players", players, "None")
    add_singles(play)
    for thing in contents.things(play.state):
        thing._fit()
    play.journal.clear()


def add_singles(play: Play[Any]) -> None:
    """Make each `the` that the game does not have yet."""
    for kind in play.contents.kinds.values():
        if kind.things._single and not hasattr(play.state, kind.attribute):
            thing = kind.things(play)
            thing.id = play.made = play.made + 1
            thing._home = play
            setattr(play.state, kind.attribute, thing)
    play.stirred = True


# --------------------------------------------------------------------------------------------------
# Opening a save, perhaps under a rulebook that has been edited since. Nothing in it is lost.


class _Unfit(Exception):
    """A saved value means nothing to the rulebook as it is now."""


def _damaged(part: str) -> SaveError:
    return SaveError("damaged", "", {"part": f"`{part}`"})


def _part(owner: object, key: str, *sorts: type) -> Any:
    if not isinstance(owner, dict) or key not in owner or type(owner[key]) not in sorts:
        raise _damaged(key)
    return owner[key]


class Loading:
    """Fills an empty play from a save."""

    def __init__(self, play: Play[Any], data: object) -> None:
        self._play, self._contents = play, play.contents
        if not isinstance(data, dict) or data.get("format") != SAVE_FORMAT:
            raise SaveError("not a save")
        if (version := _part(data, "version", int)) != SAVE_VERSION:
            raise SaveError("newer", "", {"version": version})
        if (book := _part(data, "book", str)) != play.contents.book:
            raise SaveError("foreign", "", {"theirs": book, "ours": play.contents.book})
        self.notices: list[str] = []
        self.kept: dict[str, Any] = {"options": {}, "fields": {}, "things": [], "limits": []}
        self.kept["set_aside"] = list(_part(data, "set_aside", list))
        self._things: dict[int, Thing | None] = {}
        self._options(_part(data, "options", dict))
        play.made, play.real_dice = _part(data, "made", int), _part(data, "real_dice", bool)
        try:
            play.dice.position = int(_part(data, "dice", str), 16)
        except ValueError:
            raise _damaged("dice") from None
        self._all_things(data)
        for limit in _part(data, "limits", list):
            self._limit(limit)
        if unfinished := _part(data, "unfinished", dict, type(None)):
            self._resume(unfinished)

    def _now(self, *names: str) -> str:
        """Today's name for the last part of an address."""
        return moved_to(".".join(names), self._contents.moved).rpartition(".")[2] or names[-1]

    def _notice(self, saying: str, name: str) -> None:
        if (notice := said(self._contents.language, saying, name=name)) not in self.notices:
            self.notices.append(notice)

    def _set_aside(self, name: str, value: object, thing: int | None = None) -> None:
        self._notice("unfit", name)
        self.kept["set_aside"].append({"name": name, "thing": thing, "value": deepcopy(value)})

    def _decoded(self, raw: object) -> Any:
        match raw:
            case None | int() | str():
                return raw
            case list():
                return tuple([self._decoded(part) for part in raw])
            case {"thing": int(id)} if id in self._things:
                if thing := self._things[id]:
                    return thing
            case {"item": str(address)}:
                items, _, name = moved_to(address, self._contents.moved).partition(".")
                for item in self._contents.lists.get(items, ()):
                    if item.value == name:
                        return item
            case {"face": int(face), "tags": [*tags]} if all(_is_item(tag) for tag in tags):
                return with_tags(face, self._decoded(tags))
            case {"each": dict()}:
                pass
            case _:
                raise _damaged(repr(raw)[:40])
        raise _Unfit

    def _options(self, options: dict[str, object]) -> None:
        for id, raw in {self._now(id): raw for id, raw in options.items()}.items():
            if id not in self._contents.options:
                self._notice("gone", id)
                self.kept["options"][id] = raw
                continue
            try:
                set_option(self._play, self._contents.options[id], self._decoded(raw))
            except SaveError:
                raise
            except (_Unfit, RuleError):
                self._set_aside(id, raw)

    def _all_things(self, data: dict[str, Any]) -> None:
        play, entries = self._play, _part(data, "things", list)
        for entry in entries:
            self._empty_thing(entry)
        known = [thing for thing in self._things.values() if thing]
        for kind in self._contents.kinds.values():
            members = tuple(thing for thing in known if isinstance(thing, kind.things))
            if not kind.things._single:
                setattr(play.state, kind.attribute, members)
            elif members:
                setattr(play.state, kind.attribute, members[0])
        add_singles(play)
        self._seats(data)
        pairs = [
            (thing, {self._now(entry["kind"], id): raw for id, raw in entry["fields"].items()})
            for entry in entries
            if (thing := self._things[entry["id"]])
        ]
        for thing, fields in pairs:
            self._fields(thing, fields)
        for thing, fields in pairs:  # ranges may follow other fields, so these come last
            self._ranges(thing, fields)

    def _empty_thing(self, entry: object) -> None:
        id, name = _part(entry, "id", int), _part(entry, "kind", str)
        _part(entry, "fields", dict)
        if id in self._things or not fits(id, 1, self._play.made):
            raise _damaged("id")
        kind = self._contents.kinds.get(self._now(name))
        if kind and kind.things._single and kind.things in map(type, self._things.values()):
            kind = None
        self._things[id] = thing = kind.things(self._play) if kind else None
        if thing:
            thing.id, thing._home = id, self._play
        else:
            self._notice("gone", name)
            self.kept["things"].append(entry)

    def _seats(self, data: dict[str, Any]) -> None:
        if not (seats := self._contents.seats):
            return
        play = self._play
        play.seat(self._contents.kinds[seats.kind].members(play.state))
        ids = [seat.id for seat in play.seats]
        current, winners = _part(data, "current", int), _part(data, "winners", list, type(None))
        if ids != list(range(1, len(ids) + 1)) or current not in ids:
            raise _damaged("current")
        if not all(fits(id, 1, len(ids)) for id in winners or ()):
            raise _damaged("winners")
        play.state.current = play.seats[current - 1]
        play.winners = None if winners is None else tuple(play.seats[id - 1] for id in winners)

    def _fields(self, thing: Thing, raws: dict[str, object]) -> None:
        stored = self._contents.kinds[thing._kind].stored
        for id, raw in raws.items():
            if id not in stored:
                self._notice("gone", f"{thing._kind}.{id}")
                self.kept["fields"].setdefault(thing.id, {})[id] = raw
            elif not self._field(thing, stored[id], raw):
                self._set_aside(f"{thing._kind}.{id}", raw, thing.id)
        for id, field in stored.items():
            if getattr(thing, field.attribute) is ASK:
                raise SaveError("no default", "", {"name": f"{thing._kind}.{id}"})

    def _field(self, thing: Thing, field: Field, raw: object) -> bool:
        """Set as much of a field as still fits. False if that is not all of it."""
        if not field.index:
            values, whole = self._fitting(field, raw)
            for value in values:
                setattr(thing, field.attribute, value)
            return whole
        if not (isinstance(raw, dict) and isinstance(entries := raw.get("each"), dict)):
            return False
        if isinstance(field.index, type):
            moved, items = self._contents.moved, self._contents.list_ids[field.index]
            names = {
                old.partition(".")[2]: self._now(old)
                for old in moved
                if moved_to(old, moved).startswith(f"{items}.")
            }
            entries = {names.get(id, id): value for id, value in entries.items()}
        whole = entries.keys() <= set(map(index_id, field.index))
        for item in field.index:
            if index_id(item) in entries:
                values, fitted = self._fitting(field, entries[index_id(item)])
                field.read(thing).update((item, value) for value in values)
                whole &= fitted
        return whole

    def _fitting(self, field: Field, raw: object) -> tuple[list[Any], bool]:
        """The value to use, if there is one, and whether it is all that was saved."""
        if isinstance(raw, list) and field.shape in ("set", "pile", "pool"):
            rest = tuple(value[0] for part in raw if (value := self._held(field, [part])))
            rest = distinct(rest) if field.shape == "set" else rest
            return [rest], len(rest) == len(raw)
        value = self._held(field, raw)
        fitted = value is not None or (raw is None and field.shape == "maybe")
        return [value] if fitted else [], fitted

    def _held(self, field: Field, raw: object) -> Any:
        try:
            value = self._decoded(raw)
        except _Unfit:
            return None
        return value if field.holds_value(value) else None

    def _ranges(self, thing: Thing, raws: dict[str, object]) -> None:
        for id, field in self._contents.kinds[thing._kind].stored.items():
            if not field.bounds:
                continue
            old = field.read(thing)
            if field.index:
                new: Any = {key: clamp(old[key], *field.bounds(thing, key)) for key in old}
            else:
                new = clamp(old, *field.bounds(thing))
            setattr(thing, field.attribute, new)
            if new != old and id in raws:
                self._set_aside(f"{thing._kind}.{id}", raws[id], thing.id)

    def _limit(self, entry: object) -> None:
        period, used = self._now(_part(entry, "period", str)), _part(entry, "used", int)
        try:
            count = ".".join(map(self._now, _part(entry, "limit", str).split(".")))
            key = (count, *self._decoded(_part(entry, "keys", list)))
        except _Unfit:
            self.kept["limits"].append(entry)
        else:
            self._play.limits.setdefault(period, {})[key] = used

    def _answer(self, entry: Any) -> tuple[str, Any]:
        rule = moved_to(_part(entry, "rule", str), self._contents.moved)
        return rule, self._decoded(entry.get("answer"))

    def _resume(self, entry: dict[str, Any]) -> None:
        """Retrace an unfinished action, or set it aside if it no longer leads to a question."""
        play, start, id = self._play, self._contents.start, self._now(_part(entry, "action", str))
        action = start if start and id == start.id else self._contents.actions.get(id)
        given, before = _part(entry, "arguments", dict), play.mark()
        play.rewindable = True
        try:
            answers = [*map(self._answer, _part(entry, "answers", list))]
            if action:
                arguments = [
                    self._decoded(given[name]) if name in given else ASK
                    for name in action.parameters
                ]
                play.run(action, tuple(arguments), answers)
        except SaveError:
            raise
        except (_Unfit, Refused, RuleError):
            pass
        play.rewindable = False
        if not play.question:
            play.rewind(before)
            play.last_trace = play.result = None
            self._set_aside(id, entry)
            if start and action is start:
                play.run(start, (), [])


def _is_item(raw: object) -> bool:
    return isinstance(raw, dict) and raw.keys() == {"item"}


# --------------------------------------------------------------------------------------------------
# One game, as a program that uses an engine sees it.


@dataclasses.dataclass(slots=True, unsafe_hash=True)
class Move:
    """An action with its arguments. One that will be asked for is `...`."""

    _contents: Contents = dataclasses.field(compare=False)
    action: str
    arguments: tuple[Any, ...]

    def __str__(self) -> str:
        return move_label(self._contents, self.action, self.arguments)

    def __repr__(self) -> str:
        return f"<move {self.action}{self.arguments}>"


class Game(Generic[S]):
    """Each engine's subclass adds a method for each action. Two games share nothing."""

    _contents: ClassVar[Contents]

    def __init__(
        self,
        seed: int | str | None,
        players: int | Sequence[str] | None,
        trace: bool,
        real_dice: bool,
        options: Mapping[str, object],
    ) -> None:
        self._play: Play[S] = Play(self._contents, DiceSource(seed), trace)
        self._play.real_dice = real_dice
        self._kept: dict[str, Any] = {}
        self.state = self._play.state
        """The rulebook's kinds, `the` things and options, by their names."""
        self.notices: list[str] = []
        """After loading: what in the save the rulebook no longer has a place for."""
        set_up(self._play, players, options)
        if self._contents.start:
            self._play.run(self._contents.start, (), [])

    # Playing.

    def moves(self, who: Thing | None = None) -> list[Move]:
        """What can be done now: by anybody, or by this character or player."""
        moves = self._play.moves()
        if who is not None and self._play.seats:
            moves = moves if who is self.state.current else []
        elif who is not None:
            moves = [move for move in moves if move[1][:1] == (who,)]
        return [Move(self._contents, action.id, arguments) for action, arguments in moves]

    def start(self, action: Move | str, /, *arguments: object, **named: object) -> Question | None:
        """Take a move, or an action by its id. Arguments that are left out are asked for."""
        if isinstance(action, Move):
            arguments, action = action.arguments, action.action
        if action not in self._contents.actions:
            raise RuleError("no action", "", {"name": action})
        found = self._contents.actions[action]
        return self._play.start(found, _in_order(found, arguments, named))

    @property
    def question(self) -> Question | None:
        """What the game is waiting to be told."""
        return self._play.question

    def answer(self, answer: object) -> Question | None:
        """Go on from the question. After an illegal answer it is still waiting."""
        return self._play.answer(answer)

    def answer_with(self, answerer: Callable[[Question], object] | None) -> None:
        """Have a function answer each question as it comes, so that actions never stop."""
        self._play.answerer = answerer

    def cancel(self) -> None:
        """Give up the action that is waiting for an answer."""
        self._play.cancel()

    @property
    def result(self) -> Any:
        """What the last action returned."""
        return self._play.result

    @property
    def trace(self) -> list[Entry]:
        """What the last action did, or has done so far, secrets included."""
        return list(self._play.last_trace.entries) if self._play.last_trace else []

    # Board games.

    @property
    def winners(self) -> tuple[Any, ...] | None:
        """None while the game goes on, and empty after a draw."""
        return self._play.winners

    def view(self, player: Thing | None) -> dict[str, Any]:
        """What a player may see of the state, or with None an onlooker."""
        return viewed(self._play, player)

    def trace_for(self, player: Thing | None) -> list[Entry]:
        """What a player may read of the trace."""
        return self._play.last_trace.seen_by(player) if self._play.last_trace else []

    # Saves.

    def dumps(self) -> str:
        """The game as JSON, even in the middle of a question."""
        text = json.dumps(saved(self._play, self._kept), ensure_ascii=False, indent=1)
        return text.encode(errors="backslashreplace").decode() + "\n"

    def save(self, path: str | PathLike[str]) -> None:
        """Replace the file whole, or not at all."""
        replace_files({Path(path): self.dumps().encode()})

    @classmethod
    def loads(cls, text: str | bytes, *, trace: bool = True) -> Self:
        return cls._opened(lambda: json.loads(text), trace)

    @classmethod
    def load(cls, path: str | PathLike[str], *, trace: bool = True) -> Self:
        return cls._opened(lambda: json.loads(Path(path).read_bytes()), trace)

    @classmethod
    def _opened(cls, read: Callable[[], object], trace: bool) -> Self:
        game = cls.__new__(cls)
        game._play = Play(cls._contents, DiceSource(0), trace)
        game.state = game._play.state
        try:
            loading = Loading(game._play, read())
        except SaveError:
            raise
        except (OSError, ValueError, RecursionError) as error:
            reason = getattr(error, "strerror", None) or error
            raise SaveError("unreadable", "", {"reason": reason}) from error
        game._kept, game.notices = loading.kept, loading.notices
        return game


def _in_order(
    action: Action, arguments: tuple[object, ...], named: Mapping[str, object]
) -> tuple[object, ...]:
    rest = action.parameters[len(arguments) :]
    if len(arguments) > len(action.parameters) or not named.keys() <= set(rest):
        names = ", ".join(action.parameters)
        raise RuleError("arguments", "", {"name": action.id, "names": f"({names})"})
    return (*arguments, *[named.get(name, ...) for name in rest])


def play_of(game: Game[S]) -> Play[S]:
    """The workings of a game, for Rulewright's own tools. They are no part of the engine's API."""
    return game._play


def copy_of(game: Game[S], trace: bool = False) -> Game[S]:
    return game._opened(lambda: saved(game._play, game._kept), trace)
