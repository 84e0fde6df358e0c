"""Whether the cost of `check` and `build --no-pdf` grows in proportion to the size of a book."""

import tempfile
from pathlib import Path

from harness import Result, cold_cache, duration, process

GROWTH, MOST_GROWTH = 10, 12
MOST_MEGABYTES = 1000
ROUNDS = 2

PART = """\
chapter part_N "Part N":
  "All about the N."
const cost_N "Cost" = 2
option hard_N "Hard" = off
list gear_N(weight "Weight": 0~3) "Gear":
  rope_N(1) "Rope"
  lamp_N(2) "Lamp"
  tent_N(3) "Tent": "Sleeps {cost_N}."
rule dice_N(n: 0~4) "Dice" = if hard_N then n + 1 else n + 2
table luck_N(n: 1~6) "Luck" on (n)d6 by highest:
  6,6: great
  6: good
  4~5: fair
  1~3: poor
kind guild_N "Guild":
  fame "Fame": 0~9
  stores "Stores": pile of gear_N
  leader "Leader": maybe hero
  load "Load" = sum(each.weight for each in stores)
procedure tire_N(me: hero) "Tire":
  me gains cost_N stress
action venture_N(me: hero, guild: guild_N, n: 0~4) "Venture":
  "Pay {cost_N} coin and roll."
  limit 1 per scene for guild
  me pays cost_N coin
  match luck_N(dice_N(n)):
    great, good:
      add pick(gear_N) to guild.stores
      guild gains 1 fame
    else:
      tire_N(me)
action disband_N(guild: guild_N) "Disband":
  require guild.load == 0 else "Sell the stores first."
  delete guild
exception hardy_N "Hardy":
  instead of tire_N(who) if who.coin > 5:
    who loses 1 coin
modifier rested_N "Rested":
  add -1 to dice_N(n) if n > 3
trigger famous_N(guild: guild_N) "Famous":
  when guild.fame == 9:
    guild.fame = 0
trigger dues_N(guild: guild_N) "Dues":
  at end of scene if guild.leader != none:
    guild.leader gains 1 coin
claim likely_N = chance(luck_N(2) >= fair) > 1/2
test "part N":
  dice 6, 6
  expect luck_N(2) == great

"""
START = """\
rulebook big "Big"
period scene "Scene"
list outcome "Outcome": poor "Poor", fair "Fair", good "Good", great "Great"
kind hero "Hero":
  stress "Stress": 0~9
  coin "Coin": 0+ = 4
action rest(me: hero) "Rest":
  me loses 2 stress
  end scene
"""


def mixed(lines):
    parts = (PART.replace("N", str(n)) for n in range(lines // PART.count("\n")))
    return {"big.rules": START + "".join(parts)}


def table(rows):
    lines = "".join(f'  {n + 1}: {n} "Find i{n}"\n' for n in range(rows))
    return {"big.rules": f"rulebook big\ntable loot on d{rows}:\n{lines}"}


def table_of_items(rows):
    book = f'list item(cost: 0+) from "items.csv"\ntable loot on d{rows} from "loot.yaml"\n'
    return {
        "big.rules": f"rulebook big\n{book}",
        "items.csv": "id,label,cost\n" + "".join(f"i{n},Item {n},{n}\n" for n in range(rows)),
        "loot.yaml": "".join(f"- {{roll: {n + 1}, value: i{n}}}\n" for n in range(rows)),
    }


def cost(command, files):
    """Processor seconds and peak megabytes of a cold run."""
    with tempfile.TemporaryDirectory() as folder, cold_cache():
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        output = ["-o", f"{folder}/out"] * command.startswith("build")
        return process("-m", "rulewright", *command.split(), folder, *output)


def run():
    for name, make, size in (
        ("lines", mixed, 50_000),
        ("rows", table, 10_000),
        ("rows and as many items, in data files", table_of_items, 10_000),
    ):
        for command in ("check", "build --no-pdf"):
            (small, _), (large, megabytes) = (
                min(cost(command, make(each)) for _ in range(ROUNDS))
                for each in (size // GROWTH, size)
            )
            yield Result(
                f"`{command}`, {size:,} {name}",
                f"{duration(large)}, {megabytes:.0f} MB; a tenth of it {duration(small)}",
                f"at most {MOST_GROWTH} times a tenth, and under 1 GB",
                large <= MOST_GROWTH * small and megabytes < MOST_MEGABYTES,
            )
