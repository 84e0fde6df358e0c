"""What a report calls the parts of a book: their labels, where its JSON has their ids."""

from typing import Any

from rulewright.analysis.odds.evaluator import Evaluator
from rulewright.catalogue import find, pattern
from rulewright.model import declarations as d
from rulewright.model import expressions as e
from rulewright.model import statements as s
from rulewright.model import types as t
from rulewright.model.traversal import walk
from rulewright.play.payoffs import team_items
from rulewright.play.settings import editable
from rulewright.play.simulation.batches import Plan
from rulewright.runtime import show
from rulewright.runtime.words import fill


class Labels:
    def __init__(self, plan: Plan) -> None:
        self.book, self.contents = plan.engine.book, plan.engine.contents
        self.language, self._evaluator = plan.language, Evaluator(self.book)

    def say(self, key: str, /, **blanks: object) -> str:
        return fill(pattern(f"playtest.{key}", self.language), **blanks)

    def listed(self, words: Any) -> str:
        return pattern("language.comma", self.language).join(map(str, words))

    def text(self, label: e.Text | None, id: str) -> str:
        if not label:
            return id
        words = e.Words(label, type=t.TEXT, place=label.place)
        if self._evaluator.is_constant(words):
            return str(self._evaluator.constant(words))
        return "".join(part if isinstance(part, str) else "…" for part in label.parts)

    def of(self, address: str) -> str:
        """Of a declaration, or of an item as `list.item`."""
        return self.text(self.book.addresses[address].label, address.rpartition(".")[2])

    def seat(self, seat: int) -> str:
        return self.say("seat", number=seat + 1)

    def team(self, team: object) -> str:
        item = team_items(self.contents).get(team)
        return item.label if item else show(team, self.language)

    def bot(self, name: str) -> str:
        sort, _, playouts = name.partition(":")
        label = None if name in self.book.names else find(f"playtest.bot_{sort}", self.language)
        if label and playouts:
            return self.say("bot_playouts", bot=label, count=playouts)
        return label or name

    def setting_name(self, name: str) -> str:
        if not ((target := editable(self.book).get(name)) and target.column):
            return self.of(name)
        listed = self.book.find(d.List, target.address.partition(".")[0])
        [column] = (column for column in listed.columns if column.name == target.column)
        label = self.text(column.label, column.name)
        return self.say("cell", item=self.of(target.address), column=label)

    def setting_value(self, name: str, value: object) -> str:
        if isinstance(value, bool):
            return self.say("on" if value else "off")
        target = editable(self.book).get(name) or self.book.find(d.Option, name)
        type = target.domain.type
        return self.of(f"{type.list}.{value}") if isinstance(type, t.ItemType) else str(value)

    def setting(self, name: str, value: object) -> str:
        shown = self.setting_value(name, value)
        return self.say("setting", name=self.setting_name(name), value=shown)

    def probe(self, address: str) -> str:
        """Of a rule, or of a row, a case or a menu's choice in one."""
        name, _, part = address.partition(":")
        if not (declared := self.book.names.get(name)):
            return address
        owner = name if "." not in name else name.rpartition(".")[0]  # the steps of an item
        rule = self.of(owner if owner in self.book.addresses else name)
        is_labelled = self.book.addresses.get(owner, declared).label
        if not is_labelled and rule.isascii() and self.language != "en":
            return self.say("unlabelled")
        if part.isdecimal():
            return self.say("row", rule=rule, number=part)
        for node in walk(declared) if part else ():
            if isinstance(node, s.Choice) and node.name == part:
                return self.say("part", rule=rule, part=self.text(node.label, part))
            if isinstance(node, s.Case) and "/".join(item.id for item in node.items) == part:
                items = (self.of(f"{item.list}.{item.id}") for item in node.items)
                return self.say("part", rule=rule, part=self.listed(items))
        return rule

    def finding(self, finding: dict[str, Any]) -> str:
        kind, (low, high) = finding["kind"], finding["interval"]
        rate = f"{finding['rate']:.1%}"
        if low != high:
            rate = self.say("rate_within", rate=rate, interval=f"{100 * low:.1f}–{high:.1%}")
        blanks = {"rate": rate, "others": f"{finding['others']:.1%}"}
        if "seat" in finding:
            return self.say(kind, seat=self.seat(finding["seat"]), **blanks)
        items = finding.get("items") or [finding["item"]]
        item = self.listed(self.of(f"{finding['list']}.{id}") for id in items)
        if "how" in finding:
            return self.say(f"{kind}_{finding['how']}", item=item, **blanks)
        key = kind if finding["rate"] else "item_never"
        return self.say(key, item=item, list=self.of(finding["list"]), **blanks)
